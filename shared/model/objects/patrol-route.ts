import type { z } from 'zod'
import * as field from '../fields/declare'
import { schemaOf } from '../fields/schema'
import { objectKind } from './kind'
import { effectList } from '../effects'

export const WAYPOINT_FIELDS = {
  cell: field.cell(),
  wait: field.seconds('field.wait', 0),
  facing: field.optionalFacing,
  /** The full angle that the gaze sweeps while waiting. */
  sweep: field.number('field.sweep', { min: 0, max: 360, whole: true, default: 0, unit: 'unit.degrees' }),
  /** An NPC waits here for all others whose routes have a waypoint with the same meeting. Its own wait comes after. */
  meeting: field.added(field.text('field.meeting', 'common.none')),
  meetingLimit: field.onlyIf(({ meeting }) => meeting !== '', field.added(field.seconds('field.meetingLimit', 20))),
  effects: effectList('field.onReach'),
}
export const waypointSchema = schemaOf(WAYPOINT_FIELDS)
export type Waypoint = z.infer<typeof waypointSchema>

export const patrolRoute = objectKind(
  {
    mode: field.choice('field.mode', ['loop', 'backAndForth', 'once'], (mode) => `routeMode.${mode}`),
    waypoints: field.list('route.waypoints', WAYPOINT_FIELDS),
  },
  { name: 'patrolRoute' },
)
export type PatrolRoute = z.infer<typeof patrolRoute.schema>
