import type { z } from 'zod'
import * as field from '../fields/declare'
import { TRAIT_FIELDS } from '../objects/npc-traits'
import { scenario } from '../scenario/scenario'
import { tree } from '../trees/tree'
import { definition, orderedDefinition } from './definition'
import { profile } from './profile'
import { terrain } from './terrain'

/** Every kind of item that stands nowhere on the map, by the name of its table. */
export const DEFINITION_KINDS = {
  terrains: terrain,
  layers: orderedDefinition({ color: field.color }),
  profiles: profile,
  presets: definition(TRAIT_FIELDS),
  trees: tree,
  scenarios: scenario,
}

export type CostLayer = z.infer<typeof DEFINITION_KINDS.layers.schema>
