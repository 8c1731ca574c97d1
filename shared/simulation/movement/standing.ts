import { cellAt, cellOf, centreOf, distance, isOnMap, sameCell, type Cell } from '../../grid/cell'
import { spreadFrom } from '../../navigation/spread'
import { damageAt } from '../world/health'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'
import { hasBody } from './bodies'
import { stepTo } from './planning'
import { hasArrived } from './trip'

// Where an NPC stands when no action moves it.

/** The owner of a trip that no node asked for. */
const OWN_ACCORD = -2
const ESCAPE_CELLS = 12
/** Pushed further than this from its post, it goes back. */
const OFF_POST_CELLS = 0.25

/** The cell itself if it does no damage, or else the cheapest to reach from it that does none, if one is near. */
export function harmless(world: World, npc: NpcState, cell: Cell): Cell {
  if (!isOnMap(world.level, cell) || damageAt(world, cell) === 0) return cell
  const { grid } = world.navigator.router(npc.body)
  // The nearest few are looked at first, as one of them nearly always does.
  for (const cells of [2, ESCAPE_CELLS]) {
    for (const index of spreadFrom(grid, cell, cells).keys())
      if (damageAt(world, cellAt(grid, index)) === 0) return cellAt(grid, index)
  }
  return cell
}

/** After its tree has run: it steps out of what hurts it, and with nothing to do it goes back to its post. */
export function standSafely(world: World, npc: NpcState): void {
  const { trip, authored, brain } = npc
  if (trip ? trip.owner !== OWN_ACCORD : !hasBody(npc)) return
  const isIdle = brain.state === 'idle'
  const goal = harmless(world, npc, isIdle ? authored.cell : cellOf(npc))
  const isThere = isIdle ? distance(npc, centreOf(goal)) <= OFF_POST_CELLS : sameCell(goal, cellOf(npc))
  if (!isThere)
    stepTo(
      world,
      npc,
      OWN_ACCORD,
      !isIdle && trip && damageAt(world, trip.goal) === 0 && !hasArrived(trip) ? trip.goal : goal,
    )
  else if (trip && (hasArrived(trip) || !sameCell(trip.goal, goal))) npc.trip = null
  if (isIdle && !npc.trip) npc.steering.gaze ??= authored.facing
}
