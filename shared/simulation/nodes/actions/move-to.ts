import { cellOf, clampCell, sameCell } from '../../../grid/cell'
import { zoneHolds } from '../../../model/objects/zone'
import { zoneNamed } from '../../../model/tags'
import { goTo, setStuck } from '../../movement/planning'
import { hasArrived } from '../../movement/trip'
import { isCamera } from '../../world/state'
import type { Action } from '../leaf'

export const moveTo: Action<'moveTo'> = {
  memory: null,
  tick(world, npc, node) {
    const zone = zoneNamed(world.level, node.params.zone)
    if (!zone || isCamera(npc)) return 'failure'
    const [x, y] = [zone.cell[0] + Math.floor(zone.width / 2), zone.cell[1] + Math.floor(zone.height / 2)]
    const goal = clampCell(world.level, [x, y])
    if (!npc.transit && sameCell(cellOf(npc), goal)) return 'success'
    const trip = goTo(world, npc, node, goal)
    if (!hasArrived(trip)) return 'running'
    const isThere = trip.path.route.status === 'complete' || zoneHolds(zone, npc)
    setStuck(world, npc, !isThere)
    return isThere ? 'success' : 'failure'
  },
}
