import { turnBetween } from '../../grid/angles'
import { cellIndex, type Cell } from '../../grid/cell'
import { coverPoint } from '../../model/objects/cover-point'
import type { Navigator } from '../../navigation/navigator'
import { STEP_X, STEP_Y } from '../../navigation/route'
import { canWalkTo } from '../../perception/cover'
import { LOW_WALL, SightGrid, WALL } from '../../perception/sight-grid'
import { MOST_SUGGESTIONS, type CoverSuggestion, type Spot } from './result'
import { protectedArea } from './shelter'

/** No other point that faces the same way may be within this many cells. */
const SPACING = 2
const LEAST_AREA = 4
const ARC = coverPoint.schema.shape.arc.parse(undefined)

/** What shelters a cell on one of its four sides, if that is worth a point. */
function kindAt(sight: SightGrid, x: number, y: number, side: number): CoverSuggestion['kind'] | undefined {
  const [dx, dy] = [STEP_X[side], STEP_Y[side]]
  const flags = sight.flagsAt(x + dx, y + dy)
  if (flags & LOW_WALL) return 'lowWall'
  if ((flags & WALL) === 0) return undefined
  const canLeanOut = (turn: number): boolean =>
    sight.flagsAt(x + dy * turn, y + dx * turn) === 0 && sight.flagsAt(x + dx + dy * turn, y + dy + dx * turn) === 0
  return canLeanOut(1) || canLeanOut(-1) ? 'corner' : undefined
}

/** Places at wall corners and along low walls, in reading order. Accepting some leaves the others as they were. */
export function* suggestCover(navigator: Navigator): Generator<number, CoverSuggestion[]> {
  const { level } = navigator
  const [sight, router] = [new SightGrid(level), navigator.router()]
  const { grid } = router
  const facingsAt = new Map<number, number[]>()
  const claim = ({ cell, facing }: Spot): unknown =>
    facingsAt.set(cellIndex(level, cell), [...(facingsAt.get(cellIndex(level, cell)) ?? []), facing])
  const isCrowded = ([x, y]: Cell, facing: number): boolean => {
    for (let row = y - SPACING; row <= y + SPACING; row++) {
      for (let column = Math.max(0, x - SPACING); column <= x + SPACING && column < level.width; column++) {
        const facings = facingsAt.get(row * level.width + column)
        if (facings?.some((other) => Math.abs(turnBetween(other, facing)) <= 45)) return true
      }
    }
    return facingsAt.has(y * level.width + x)
  }
  level.coverPoints.forEach(claim)
  const doors = new Set(Array.from(level.doors.values(), ({ cell }) => cellIndex(level, cell)))
  const movers = [...level.npcs.values()].filter(({ speed }) => speed > 0)
  const isOfUse = (cell: Cell): boolean =>
    navigator.terrainAt(cellIndex(level, cell)).damagePerSecond === 0 &&
    !doors.has(cellIndex(level, cell)) &&
    (movers.length === 0 || movers.some((npc) => canWalkTo(navigator.router(npc.profileId), npc.cell, cell)))

  const suggestions: CoverSuggestion[] = []
  for (let y = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++) {
      for (let side = 0; side < 4 && grid.isOpen(x, y); side++) {
        const kind = kindAt(sight, x, y, side)
        if (!kind) continue
        const spot: Spot = { cell: [x, y], facing: side * 90, arc: ARC }
        if (isCrowded(spot.cell, spot.facing) || !isOfUse(spot.cell)) continue
        const area = protectedArea(sight, grid, spot)
        if (area.length < LEAST_AREA) continue
        claim(spot)
        if (suggestions.push({ ...spot, kind, area: Uint32Array.from(area) }) === MOST_SUGGESTIONS) return suggestions
      }
    }
    yield (y + 1) / level.height
  }
  return suggestions
}
