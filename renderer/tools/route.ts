import { rearrangeWaypoints } from '@shared/edit/waypoints'
import { isOnMap, type Cell } from '@shared/grid/cell'
import { newId, numberedName } from '@shared/model/ids'
import { waypointSchema } from '@shared/model/schema'
import { t } from '../session/language'
import type { Session } from '../session/session'
import type { Gesture, Pointer } from '../session/stores/pointer'
import { byCell, dragHandle, grab } from './dragging'
import { handleAt, hitsAt, legAt, type Hit, type LegHit } from './picking'
import { editing, mayEdit, oneCell, type Tool } from './tool'

/** Adds a waypoint, and drags it. A route that does not exist yet is made, and given to the selected NPC. */
export function addWaypoint(session: Session, { routeId, index }: LegHit, start: Cell): Gesture {
  const npc = session.selection.sole('npcs')
  const transaction = session.document.begin('edit.addWaypoint')
  const moveTo = (cell: Cell): boolean =>
    transaction.replace((draft) => {
      const { patrolRoutes } = draft.level
      if (!patrolRoutes.has(routeId)) {
        draft.put('patrolRoutes', { id: routeId, name: numberedName(t('kind.patrolRoutes'), patrolRoutes.values()) })
        if (npc?.routeId === null) draft.update('npcs', npc.id, { routeId })
      }
      rearrangeWaypoints(draft, routeId, (waypoints) => waypoints.toSpliced(index, 0, waypointSchema.parse({ cell })))
    })
  if (moveTo(start)) session.selection.selectItem('patrolRoutes', routeId, index)
  return editing(transaction, byCell(start, moveTo))
}

/** While a route is being drawn, another's waypoint is just a place to put one. */
function waypointAt(session: Session, { point }: Pointer): Hit | undefined {
  const drawn = session.selection.sole('patrolRoutes')
  return hitsAt(session, point).find(
    ({ table, item, part }) => table === 'patrolRoutes' && part !== null && (!drawn || item.id === drawn.id),
  )
}

export const route: Tool = {
  hover: (session, pointer) =>
    handleAt(session, pointer.point)
      ? { cursor: 'grab' }
      : waypointAt(session, pointer)
        ? { cursor: 'move' }
        : oneCell(pointer),
  press(session, pointer) {
    const [handle, waypoint, drawn] = [
      handleAt(session, pointer.point),
      waypointAt(session, pointer),
      session.selection.sole('patrolRoutes'),
    ]
    if (handle) return dragHandle(session, handle)
    if (waypoint) return grab(session, waypoint, pointer)
    if (!isOnMap(session.level, pointer.cell) || !mayEdit(session, 'patrolRoutes', t('table.patrolRoutes')))
      return undefined
    const leg = legAt(session, pointer.point)
    const onOwnLeg = drawn && leg?.routeId === drawn.id ? leg : undefined
    return addWaypoint(
      session,
      onOwnLeg ?? { routeId: drawn?.id ?? newId(), index: drawn?.waypoints.length ?? 0 },
      pointer.cell,
    )
  },
}
