import { rearrangeWaypoints, updateWaypoint } from '@shared/edit/waypoints'
import { centreOf, isOnMap, type Cell, type Point } from '@shared/grid/cell'
import { newId, numberedName } from '@shared/model/ids'
import { objectAt } from '@shared/model/placement'
import { waypointSchema, type PatrolRoute } from '@shared/model/schema'
import { STATES } from '@shared/model/trees/states'
import { Waypoints } from 'lucide-react'
import { t } from '../session/language'
import type { Session } from '../session/session'
import type { Gesture } from '../session/stores/pointer'
import { byCell } from '../tools/dragging'
import { editing, mayEdit } from '../tools/tool'
import { facingHandle, type Handle } from './parts/handles'
import { isNearLine, pickParts, type Hit } from './parts/hits'
import { paintPatrols } from './patrol-route-painter'
import type { ObjectTool, ObjectView } from './view'

/** A place on a patrol route between waypoints. A waypoint added there takes this index. */
export interface LegHit {
  routeId: string
  index: number
}

export function legAt(session: Session, point: Point): LegHit | undefined {
  if (!session.layers.isEditable('patrolRoutes')) return undefined
  for (const { routeId, legs } of session.live.state.plans.values()) {
    const leg = legs.find(({ path }) => isNearLine(session, point, path.points.map(centreOf)))
    const route = session.level.patrolRoutes.get(routeId)
    if (leg && route)
      return { routeId, index: route.mode === 'backAndForth' ? Math.max(leg.from, leg.to) : leg.from + 1 }
  }
  return undefined
}

/** The waypoints under the point, or else a leg. */
export function pickRoutes(session: Session, point: Point): Hit[] {
  const waypoints = pickParts('patrolRoutes')(session, point)
  if (waypoints.length > 0) return waypoints
  const route = objectAt(session.level, 'patrolRoutes', legAt(session, point)?.routeId ?? '')
  return route ? [{ ...route, part: null, isOnLine: true }] : []
}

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

const tool: ObjectTool = {
  key: 'T',
  walker: ({ selection }) => selection.sole('npcs')?.profileId ?? null,
  place(session, pointer) {
    if (!isOnMap(session.level, pointer.cell) || !mayEdit(session, 'patrolRoutes', t('table.patrolRoutes')))
      return undefined
    const drawn = session.selection.sole('patrolRoutes')
    const leg = legAt(session, pointer.point)
    const onOwnLeg = drawn && leg?.routeId === drawn.id ? leg : undefined
    return addWaypoint(
      session,
      onOwnLeg ?? { routeId: drawn?.id ?? newId(), index: drawn?.waypoints.length ?? 0 },
      pointer.cell,
    )
  },
  // While a route is being drawn, another's waypoint is just a place to put one.
  picksUp: (session, { item, part }) =>
    part !== null && item.id === (session.selection.sole('patrolRoutes') ?? item).id,
  // Choosing the tool again starts another route.
  onChoose(session) {
    if (session.tools.tool === 'route' && session.selection.sole('patrolRoutes')) session.selection.clear()
  },
}

function handles(session: Session, { id, waypoints }: PatrolRoute): Handle[] {
  const index = session.selection.state.waypoint
  const waypoint = index === null ? undefined : waypoints[index]
  // While a route is being drawn, a handle that turns nothing yet would be in the way of the next waypoint.
  if (!waypoint || index === null || (session.tools.tool === 'route' && waypoint.facing === null)) return []
  const { cell, facing } = waypoint
  return [
    facingHandle(
      session,
      cell,
      facing ?? 315,
      (turned) => (draft) => updateWaypoint(draft, id, index, { facing: turned }),
    ),
  ]
}

export const patrolRoute = {
  icon: Waypoints,
  color: STATES.patrol.color,
  height: { painted: 50, picked: 40 },
  paint: paintPatrols,
  showsSelection: true,
  pick: pickRoutes,
  tools: { route: tool },
  handles,
} satisfies ObjectView<'patrolRoutes'>
