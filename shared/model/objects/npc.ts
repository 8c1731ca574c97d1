import { z } from 'zod'
import * as field from '../fields/declare'
import { objectKind } from './kind'
import { TRAIT_FIELDS } from './npc-traits'
import { typedFields } from './typed'

const { profileId, treeId, ...otherTraits } = TRAIT_FIELDS

export const npc = objectKind(
  {
    cell: field.cell(),
    facing: field.facing,
    profileId,
    routeId: field.optionalReference('field.routeId', 'patrolRoutes', 'npc.holdsPost'),
    treeId,
    /** The index of the waypoint that the NPC heads for first. */
    startWaypoint: field.custom('field.startWaypoint', z.int().min(0).default(0)),
    ...otherTraits,
    ...typedFields('npcTypes', TRAIT_FIELDS),
    /** It is out of the level until an effect wakes it. */
    inReserve: field.added(field.flag('field.inReserve', false)),
    tags: field.tags,
  },
  { name: 'npc' },
)
export type Npc = z.infer<typeof npc.schema>
