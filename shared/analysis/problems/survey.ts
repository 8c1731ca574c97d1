import { directionOf } from '../../grid/angles'
import { cellIndex, centreOf, isOnMap, octile, type Cell } from '../../grid/cell'
import { profileOf, type Level, type ObjectTable } from '../../model/level'
import type { CoverPoint } from '../../model/schema'
import { message, type Message } from '../../text/message'
import { Navigator } from '../../navigation/navigator'
import { canWalkTo, protects } from '../../perception/cover'
import { LOW_WALL, SightGrid, WALL } from '../../perception/sight-grid'
import type { Problem, QuickFix } from './types'
import { Prospects } from './prospects'

/** A fix that moves something further than this is no longer obvious. */
const FIX_REACH = 8
const SPAN = Array.from({ length: 2 * FIX_REACH + 1 }, (_, index) => index - FIX_REACH)
const NEAREST_FIRST = SPAN.flatMap((dy) => SPAN.map((dx): Cell => [dx, dy])).sort((a, b) => octile(...a) - octile(...b))

/** The facing toward each neighbour, the four sides first. */
const NEIGHBOURS = [0, 90, 180, 270, 45, 135, 225, 315].map((facing) => {
  const { x, y } = directionOf(facing)
  return { facing, dx: Math.round(x), dy: Math.round(y) }
})
/** The nearest wall beside a cell spans more than this many degrees, so trying a threat at each finds it. */
const THREAT_STEP = 10

/** The questions that the checks ask of a map. None of them needs a search. */
export class Survey {
  readonly level: Level
  /** The default profile and those that NPCs have. */
  readonly profileIds: string[]
  private readonly sight: SightGrid
  private opened: Navigator | undefined
  private unfolded: Prospects | undefined

  constructor(readonly navigator: Navigator) {
    const level = (this.level = navigator.level)
    this.sight = new SightGrid(level, navigator.conditions)
    const ids = [null, ...Array.from(level.npcs.values(), (npc) => npc.profileId)]
    this.profileIds = [...new Set(ids.map((id) => profileOf(level, id).id))]
  }

  isOpen(profileId: string | null, cell: Cell): boolean {
    return this.navigator.router(profileId).grid.isOpen(...cell)
  }

  /** Blocked terrain that no profile in use can enter. */
  isWall(cell: Cell): boolean {
    const { blocked } = this.navigator.terrainAt(cellIndex(this.level, cell))
    return blocked && !this.profileIds.some((id) => this.isOpen(id, cell))
  }

  canWalk(profileId: string | null, from: Cell, to: Cell): boolean {
    return canWalkTo(this.navigator.router(profileId), from, to)
  }

  /** A way that a scenario can open may be shut on purpose, and is only a warning. */
  cutOff(profileId: string | null, from: Cell, to: Cell, problem: Message): Pick<Problem, 'severity' | 'message'> {
    const { conditions } = this.navigator
    if (!this.opened && conditions.closedDoors.size + conditions.disabledLinks.size > 0) {
      this.opened = new Navigator(this.level)
      this.opened.setConditions({ ...conditions, closedDoors: new Set(), disabledLinks: new Set() })
    }
    return this.opened && canWalkTo(this.opened.router(profileId), from, to)
      ? { severity: 'warning', message: message('problem.untilOpened', { problem }) }
      : { severity: 'error', message: problem }
  }

  /** It takes a map of its own, so it is worked out only for a level that needs it. */
  *prospects(): Generator<undefined, Prospects> {
    if (!this.unfolded) yield* (this.unfolded = new Prospects(this.level)).unfold()
    return this.unfolded
  }

  nearest([x, y]: Cell, accepts: (cell: Cell) => boolean): Cell | undefined {
    for (const [dx, dy] of NEAREST_FIRST) {
      const cell: Cell = [x + dx, y + dy]
      if (isOnMap(this.level, cell) && accepts(cell)) return cell
    }
    return undefined
  }

  /** Undefined when no wall stands beside the cell. */
  facingToWall([x, y]: Cell): number | undefined {
    return NEIGHBOURS.find(({ dx, dy }) => this.sight.flagsAt(x + dx, y + dy) & (WALL | LOW_WALL))?.facing
  }

  /** Whether there is any direction from which the point protects. */
  shelters(cover: CoverPoint): boolean {
    if (this.facingToWall(cover.cell) === undefined) return false
    const { x, y } = centreOf(cover.cell)
    for (let turn = 0; turn < cover.arc / 2 + THREAT_STEP; turn += THREAT_STEP) {
      for (const side of [1, -1]) {
        const toward = directionOf(cover.facing + side * Math.min(turn, cover.arc / 2))
        if (protects(this.sight, cover, { x: x + 4 * toward.x, y: y + 4 * toward.y })) return true
      }
    }
    return false
  }
}

export const moveFix = (table: ObjectTable, id: string, index: number, cell: Cell | undefined): QuickFix | undefined =>
  cell && {
    label: message('problem.fix.move', { x: cell[0], y: cell[1] }),
    action: { type: 'move', table, id, index, cell },
  }
