import { z } from 'zod'
import * as field from '../fields/declare'
import { objectKind } from './kind'
import { TRAIT_FIELDS, TRAIT_KEYS } from './npc-traits'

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
    /** With no type, every trait is the NPC's own. */
    typeId: field.optionalReference('field.type', 'npcTypes', 'common.none'),
    /** The traits that do not follow the type. */
    overrides: {
      ...field.custom(
        'field.type',
        z.array(z.enum(TRAIT_KEYS)).default(() => []),
      ),
      isInternal: true,
    },
  },
  { name: 'npc' },
)
export type Npc = z.infer<typeof npc.schema>
