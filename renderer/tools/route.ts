import { rearrangeWaypoints } from '@shared/edit/waypoints'
import { isOnMap, type Cell } from '@shared/grid/cell'
import { newId, numberedName } from '@shared/model/ids'
import { waypointSchema } from '@shared/model/schema'
import { t } from '../session/stores/app'
import { begin, currentLevel } from '../session/stores/document'
import { selectItem, soleSelected } from '../session/stores/selection'
import { byCell, dragHandle, grab } from './dragging'
import { handleAt, hitsAt, legAt, type Hit, type LegHit } from './picking'
import { oneCell } from './shapes'
import { editing, mayEdit, type Gesture, type Pointer, type Tool } from './tool'

/** Adds a waypoint, and drags it. A route that does not exist yet is made, and given to the selected NPC. */
export function addWaypoint({ routeId, index }: LegHit, start: Cell): Gesture {
  const walker = soleSelected('npcs')
  const transaction = begin('edit.addWaypoint')
  const moveTo = (cell: Cell): boolean =>
    transaction.replace((draft) => {
      const { patrolRoutes } = draft.level
      if (!patrolRoutes.has(routeId)) {
        draft.put('patrolRoutes', { id: routeId, name: numberedName(t('kind.patrolRoutes'), patrolRoutes.values()) })
        if (walker?.routeId === null) draft.update('npcs', walker.id, { routeId })
      }
      rearrangeWaypoints(draft, routeId, (waypoints) => waypoints.toSpliced(index, 0, waypointSchema.parse({ cell })))
    })
  if (moveTo(start)) selectItem('patrolRoutes', routeId, index)
  return editing(transaction, byCell(start, moveTo))
}

/** While a route is being drawn, another's waypoint is just a place to put one. */
function waypointAt({ point }: Pointer): Hit | undefined {
  const drawn = soleSelected('patrolRoutes')
  return hitsAt(point).find(
    ({ table, item, part }) => table === 'patrolRoutes' && part !== null && (!drawn || item.id === drawn.id),
  )
}

export const route: Tool = {
  hover: (pointer) =>
    handleAt(pointer.point) ? { cursor: 'grab' } : waypointAt(pointer) ? { cursor: 'move' } : oneCell(pointer),
  press(pointer) {
    const [handle, waypoint, drawn] = [handleAt(pointer.point), waypointAt(pointer), soleSelected('patrolRoutes')]
    if (handle) return dragHandle(handle)
    if (waypoint) return grab(waypoint, pointer)
    if (!isOnMap(currentLevel(), pointer.cell) || !mayEdit('patrolRoutes', t('table.patrolRoutes'))) return undefined
    const leg = legAt(pointer.point)
    const onOwnLeg = drawn && leg?.routeId === drawn.id ? leg : undefined
    return addWaypoint(onOwnLeg ?? { routeId: drawn?.id ?? newId(), index: drawn?.waypoints.length ?? 0 }, pointer.cell)
  },
}
