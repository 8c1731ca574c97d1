import { TICKS_PER_SECOND } from '../../behavior/ticks'
import { cellAt, cellIndex, centreOf, distance, octileBetween, type Cell } from '../../grid/cell'
import { byId } from '../../model/level'
import type { Prop } from '../../model/schema'
import { STRAIGHT } from '../../navigation/route'
import type { Router } from '../../navigation/router'
import { spreadFrom } from '../../navigation/spread'
import { canWalkTo } from '../../perception/cover'
import { standingPlaces } from '../../perception/reach'
import { canSee } from '../../perception/sight'
import { standingCell } from '../movement/trip'
import { withEntry } from '../reactions/state'
import { damageAt } from '../world/health'
import type { Hunt, NpcState } from '../world/state'
import type { World } from '../world/world'
import type { Lookup } from '../brain/state'

/** No search goes further than this from where the player was. */
const HUNT_CELLS = 24
/** Searchers try to keep their goals this far apart. */
const SPACING_CELLS = 10
/** What a cell is worth for each cell of spacing, of its way from the origin, and of the searcher's way to it. */
const [SPACING_WEIGHT, ORIGIN_WEIGHT, WALK_WEIGHT] = [2, -0.3, -0.5]
const HIDING_PLACE_WORTH = 3
/** It has looked at what it stands next to, whichever way it faces. */
const UNDERFOOT_CELLS = 1.5

const keyOf = ({ authored, senses }: NpcState): string => `${senses.target} ${authored.team}`

export const huntOf = ({ state }: World, npc: NpcState): Hunt | undefined => state.hunts.get(keyOf(npc))

const putHunt = ({ state }: World, npc: NpcState, hunt: Hunt): Hunt => (
  (state.hunts = withEntry(state.hunts, keyOf(npc), hunt)),
  hunt
)

/** The team's search, which begins afresh on newer word of the player, or if the last one is older than `oldest`. */
export function joinHunt(world: World, npc: NpcState, origin: Cell, since: number, oldest: number): Hunt {
  const known = huntOf(world, npc)
  if (known && known.since >= since && (known.since >= oldest || known.since === since)) return known
  // From a place that no player could stand on, such as a panel on a wall, it begins beside that.
  const { grid } = world.navigator.router()
  const [start = origin] = standingPlaces(grid, origin)
  const region = new Map(Array.from(spreadFrom(grid, start, HUNT_CELLS), ([cell, { length }]) => [cell, length]))
  return putHunt(world, npc, { origin: start, since, region, cleared: new Set(), checked: new Set() })
}

/** In tenths of a cell: how far a running player could have got. */
const rangeNow = ({ level, state }: World, { since }: Hunt): number =>
  (STRAIGHT * level.settings.playerRunSpeed * (state.tick - since)) / TICKS_PER_SECOND

export const isGrowing = (world: World, hunt: Hunt): boolean => rangeNow(world, hunt) < STRAIGHT * HUNT_CELLS

export function unsearchedCells(world: World, hunt: Hunt): number[] {
  const [range, cells] = [rangeNow(world, hunt), [] as number[]]
  for (const [cell, length] of hunt.region) if (length <= range && !hunt.cleared.has(cell)) cells.push(cell)
  return cells
}

/** Clears the cells in which the NPC would now see even a crouching player. */
export function clearView(world: World, npc: NpcState, hunt: Hunt): Hunt {
  const seen = unsearchedCells(world, hunt).filter((cell) => {
    const place = centreOf(cellAt(world.level, cell))
    return distance(npc, place) <= UNDERFOOT_CELLS || canSee(world.sight, npc, npc.authored, place, true)
  })
  return seen.length > 0 ? putHunt(world, npc, { ...hunt, cleared: new Set([...hunt.cleared, ...seen]) }) : hunt
}

export const markChecked = (world: World, npc: NpcState, hunt: Hunt, prop: Prop): Hunt =>
  putHunt(world, npc, { ...hunt, checked: new Set(hunt.checked).add(prop.id) })

/** The best place that is left to look: away from the other searchers' goals, near the origin, and near the NPC. */
export function nextLookup(world: World, npc: NpcState, router: Router, hunt: Hunt): Lookup | undefined {
  const [{ level, state }, { grid }, from, range] = [world, router, standingCell(npc), rangeNow(world, hunt)]
  const goals = state.npcs.flatMap((other) =>
    other !== npc && other.lookup && keyOf(other) === keyOf(npc) ? other.lookup : [],
  )
  const walks = spreadFrom(grid, from, HUNT_CELLS)
  let [best, most] = [undefined as Lookup | undefined, -Infinity]
  const consider = (cell: Cell, propId: string | null): void => {
    const index = cellIndex(level, cell)
    const length = hunt.region.get(index) ?? Infinity
    if (length > range || damageAt(world, cell) > 0 || !canWalkTo(router, from, cell)) return
    const spacing = goals.reduce(
      (least, goal) => Math.min(least, octileBetween(goal.cell, cell)),
      STRAIGHT * SPACING_CELLS,
    )
    const walk = walks.get(index)?.length ?? STRAIGHT * HUNT_CELLS + octileBetween(from, cell)
    const worth =
      SPACING_WEIGHT * spacing +
      ORIGIN_WEIGHT * length +
      WALK_WEIGHT * walk +
      (propId ? STRAIGHT * HIDING_PLACE_WORTH : 0)
    if (worth > most && spacing > 0) [best, most] = [{ cell, propId }, worth]
  }
  // The first to come goes to where the player was.
  if (!hunt.cleared.has(cellIndex(level, hunt.origin))) consider(hunt.origin, null)
  if (best && goals.length === 0) return best
  for (const cell of unsearchedCells(world, hunt)) consider(cellAt(level, cell), null)
  for (const { id, cell, hides } of byId(level.props)) {
    if (hides && !hunt.checked.has(id) && !goals.some(({ propId }) => propId === id))
      for (const place of standingPlaces(grid, cell)) consider(place, id)
  }
  return best
}
