import type { z } from 'zod'
import * as field from './fields/declare'
import { variantSchemaOf } from './fields/schema'
import { LIMITS } from './limits'

/** What a mission can ask of the player, in the order that the editor offers it. */
export const OBJECTIVES = {
  reach: { fields: { targetId: field.reference('kind.markers', 'markers') } },
  enter: { fields: { targetId: field.reference('kind.zones', 'zones') } },
  use: { fields: { targetId: field.reference('kind.props', 'props') } },
  takeDown: { fields: { targetId: field.reference('kind.npcs', 'npcs') } },
}

const objectiveSchema = variantSchemaOf(OBJECTIVES)
export type Objective = z.output<typeof objectiveSchema>
export const OBJECTIVE_TYPES = Object.keys(OBJECTIVES) as Objective['type'][]

export const objectiveList = field.variants('mission.objectives', objectiveSchema, OBJECTIVES, LIMITS.objectives)
