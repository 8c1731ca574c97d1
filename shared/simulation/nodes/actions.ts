import { TICKS_PER_SECOND, toTicks } from '../../behavior/ticks'
import { cellOf, clampCell, distance, EPSILON, sameCell } from '../../grid/cell'
import { hasLineOfSight } from '../../perception/sight'
import { clueFor } from '../senses/senses'
import { isCamera, type Clue, type NpcState } from '../world/state'
import { setStuck, travel } from '../movement/planning'
import { hasArrived } from '../movement/trip'
import { zoneHolds } from './conditions'
import { gazeAt, sweepGaze, type Action } from './leaf'
import { patrol } from './patrol'
import { retreat } from './retreat'

const LOOK_AROUND_DEGREES = 240
const NOT_YET = -1
/** A catch is told again only after the player has got this much further away. */
const ESCAPE_CELLS = 1

const chase: Action = (world, npc, node, isStart) => {
  const { player } = world.state
  const target = npc.lastKnown
  if (!target || !player) return 'failure'
  const { catchDistance } = world.level.settings
  const gap = distance(npc, player)
  if (isStart || gap > catchDistance + ESCAPE_CELLS) npc.hasCaught = false
  if (npc.seesPlayer || isCamera(npc)) gazeAt(npc, target)
  if (isCamera(npc)) return 'running'
  if (gap <= catchDistance + EPSILON && !player.transit && !npc.transit && hasLineOfSight(world.sight, npc, player)) {
    if (!npc.hasCaught) world.mark('caught', npc)
    npc.hasCaught = true
    npc.trip = null
    return 'running'
  }
  const trip = travel(world, npc, node, cellOf(target), true)
  if (hasArrived(trip) && sameCell(cellOf(npc), cellOf(target))) npc.lunge = target
  return 'running'
}

/** Its memory is the tick on which it began to look. */
const lookAround: Action = ({ state }, npc, { index, params }, isStart) => {
  const { memory } = npc.treeState
  if (isStart) [memory[index], npc.sweepAbout] = [state.tick, npc.facing]
  const [looked, ticks] = [state.tick - memory[index], toTicks(Number(params.seconds))]
  if (looked >= ticks) return 'success'
  sweepGaze(npc, LOOK_AROUND_DEGREES, looked / ticks)
  return 'running'
}

const newestClue = ({ lastKnown, noise }: NpcState): Clue | null =>
  noise && (!lastKnown || noise.tick > lastKnown.tick) ? noise : lastKnown

const investigate: Action = (world, npc, node, isStart) => {
  const { memory } = npc.treeState
  const clue = newestClue(npc)
  if (!clue) return 'failure'
  if (isStart || clue.tick >= memory[node.index]) memory[node.index] = NOT_YET
  const trip = isCamera(npc) ? null : travel(world, npc, node, cellOf(clue), true)
  const isOnItsWay = trip !== null && !(hasArrived(trip) && sameCell(trip.goal, cellOf(clue)))
  if (memory[node.index] === NOT_YET && isOnItsWay) return 'running'
  const status = lookAround(world, npc, node, memory[node.index] === NOT_YET)
  if (isCamera(npc)) gazeAt(npc, clue)
  if (status === 'success') npc.lastKnown = npc.noise = null
  return status
}

const moveTo: Action = (world, npc, node) => {
  const zone = world.level.zones.get(String(node.params.zone))
  if (!zone || isCamera(npc)) return 'failure'
  const [x, y] = [zone.cell[0] + Math.floor(zone.width / 2), zone.cell[1] + Math.floor(zone.height / 2)]
  const goal = clampCell(world.level, [x, y])
  if (!npc.transit && sameCell(cellOf(npc), goal)) return 'success'
  const trip = travel(world, npc, node, goal)
  if (!hasArrived(trip)) return 'running'
  const isThere = trip.path.route.status === 'complete' || zoneHolds(zone, npc)
  setStuck(world, npc, !isThere)
  return isThere ? 'success' : 'failure'
}

const wait: Action = ({ state }, npc, { index, params }, isStart) => {
  const { memory } = npc.treeState
  if (isStart) memory[index] = state.tick + toTicks(Number(params.seconds))
  return state.tick >= memory[index] ? 'success' : 'running'
}

const heal: Action = (_, npc, { params }, isStart) => {
  const target = Number(params.percent)
  if (!isStart && npc.health < target) {
    npc.health = Math.min(target, npc.health + Number(params.perSecond) / TICKS_PER_SECOND)
  }
  return npc.health >= target - EPSILON ? 'success' : 'running'
}

const alert: Action = ({ state }, npc, { params }) => {
  const { lastKnown } = npc
  if (!lastKnown) return 'failure'
  for (const other of state.npcs) {
    if (other.newestSighting >= lastKnown.tick || other.health === 0) continue
    if (distance(npc, other) > Number(params.cells) + EPSILON) continue
    other.lastKnown = clueFor(other, lastKnown, lastKnown.tick)
    other.newestSighting = lastKnown.tick
  }
  return 'success'
}

export const ACTIONS = { patrol, chase, retreat, investigate, moveTo, lookAround, wait, heal, alert }
