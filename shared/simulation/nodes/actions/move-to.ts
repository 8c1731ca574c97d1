import type { SoundNode } from '../../../behavior/flat-tree'
import type { Status } from '../../../behavior/tree-state'
import { cellOf, sameCell } from '../../../grid/cell'
import type { Binding } from '../../../model/fields/operand'
import { covers } from '../../../model/objects/area'
import { zoneNamed } from '../../../model/tags'
import { goTo, setStuck } from '../../movement/planning'
import { hasArrived } from '../../movement/trip'
import { causeOf, placeOf } from '../../reactions/values'
import { isCamera, type NpcState } from '../../world/state'
import type { World } from '../../world/world'
import type { Action } from '../leaf'
import { harmless } from '../../movement/standing'

/** A zone is reached anywhere inside it, and any other place that is blocked is reached beside it. */
export function headFor(
  world: World,
  npc: NpcState,
  node: SoundNode<'moveTo' | 'retreat'>,
  place: string | Binding,
): Status {
  const wanted = placeOf(world, causeOf(npc), place)
  if (!wanted || isCamera(npc)) return 'failure'
  const goal = harmless(world, npc, wanted)
  if (!npc.transit && sameCell(cellOf(npc), goal)) return 'success'
  const trip = goTo(world, npc, node, goal)
  if (!hasArrived(trip)) return 'running'
  const [{ status }, [x, y]] = [trip.path.route, cellOf(npc)]
  const zone = typeof place === 'string' ? zoneNamed(world.level, place) : undefined
  const isBeside = status === 'snapped' && Math.abs(x - goal[0]) <= 1 && Math.abs(y - goal[1]) <= 1
  const isThere = status === 'complete' || (zone ? covers(zone, npc) : isBeside)
  setStuck(world, npc, !isThere)
  return isThere ? 'success' : 'failure'
}

export const moveTo: Action<'moveTo'> = {
  memory: null,
  tick: (world, npc, node) => headFor(world, npc, node, node.params.zone),
}
