import { centreOf, clamp, distance, sameCell, type Point } from '@shared/grid/cell'
import { npcTraitsSchema, type Npc, type PatrolRoute } from '@shared/model/schema'
import { UserRound } from 'lucide-react'
import { INK } from '../canvas/colors'
import type { Session } from '../session/session'
import { arcTo, around, facingHandle, facingToward, type Handle } from './parts/handles'
import { nearTo, type Hit } from './parts/hits'
import { draggedFacing, placing } from './parts/placing'
import { pickRoutes } from './patrol-route'
import type { ObjectView } from './view'

/** In the order that they are walked, on past the last. */
function waypointsFrom({ waypoints, mode }: PatrolRoute, index: number): PatrolRoute['waypoints'] {
  return [...waypoints.slice(index), ...{ loop: waypoints, backAndForth: waypoints.toReversed(), once: [] }[mode]]
}

/** An NPC that is placed on a route, or while one is selected, walks it. */
const place = placing('npcs', (session, cell) => {
  const level = session.level
  const hit = session.layers.isEditable('patrolRoutes') ? pickRoutes(session, centreOf(cell)).at(0) : undefined
  const route = level.patrolRoutes.get(hit?.item.id ?? '') ?? session.selection.sole('patrolRoutes')
  const gaps = route?.waypoints.map((waypoint) => distance(centreOf(waypoint.cell), centreOf(cell))) ?? []
  const startWaypoint = Math.max(0, gaps.indexOf(Math.min(...gaps)))
  const ahead = route && waypointsFrom(route, startWaypoint).find((waypoint) => !sameCell(waypoint.cell, cell))
  const type = level.npcTypes.get(session.tools.state.typeId)
  const facing = ahead ? facingToward(cell, centreOf(ahead.cell)) : 0
  return (pointer) => ({
    ...npcTraitsSchema.parse(type ?? {}),
    name: type?.name || undefined,
    typeId: type?.id ?? null,
    cell,
    routeId: route?.id ?? null,
    startWaypoint,
    facing: draggedFacing(cell, pointer, facing),
  })
})

function sightHandles(session: Session, { id, cell, facing, sightRange, sightAngle, loseSightRange }: Npc): Handle[] {
  const rangeTo = (to: Point): Partial<Npc> => {
    const range = clamp(Math.round(2 * distance(centreOf(cell), to)) / 2, 0.5, 128)
    return { sightRange: range, loseSightRange: clamp(range + loseSightRange - sightRange, range, 128) }
  }
  return [
    facingHandle(session, cell, facing, (turned) => (draft) => draft.update('npcs', id, { facing: turned })),
    { ...around(cell, facing, sightRange), drag: (to) => (draft) => draft.update('npcs', id, rangeTo(to)) },
    {
      ...around(cell, facing + sightAngle / 2, sightRange),
      pivot: centreOf(cell),
      drag: (to) => (draft) => draft.update('npcs', id, { sightAngle: arcTo(cell, facing, to) }),
    },
  ]
}

/** In play an NPC is picked where it has got to, as well as where it was placed. */
function pick(session: Session, point: Point): Hit[] {
  const { frame, playback } = session.live.state
  const isNear = nearTo(session, point)
  const walking = new Set(playback ? frame?.npcs.filter(isNear).map(({ id }) => id) : [])
  return [...session.level.npcs.values()]
    .filter(({ id, cell }) => walking.has(id) || isNear(centreOf(cell)))
    .map((item) => ({ table: 'npcs', item, part: null }))
}

export const npc = {
  icon: UserRound,
  color: INK.light,
  height: { painted: 70, picked: 60 },
  paint: null,
  showsSelection: true,
  pick,
  tools: {
    npc: { key: 'N', place, walker: ({ level, tools }) => level.npcTypes.get(tools.state.typeId)?.profileId ?? null },
  },
  // In play the NPC has left the place that its handles stand around.
  handles: (session, selected) => (session.live.state.playback ? [] : sightHandles(session, selected)),
} satisfies ObjectView<'npcs'>
