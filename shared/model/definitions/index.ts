import type { z } from 'zod'
import * as field from '../fields/declare'
import { scenario } from '../scenario/scenario'
import { tree } from '../trees/tree'
import { orderedDefinition } from './definition'
import { npcType } from './npc-type'
import { profile } from './profile'
import { terrain } from './terrain'
import { ownNode } from './own-node'
import { propType } from './prop-type'
import { variable } from './variable'
import { placeChoice } from './place-choice'

/** Every kind of item that stands nowhere on the map, by the name of its table. */
export const DEFINITION_KINDS = {
  terrains: terrain,
  layers: orderedDefinition({ color: field.color }),
  profiles: profile,
  npcTypes: npcType,
  propTypes: propType,
  variables: variable,
  ownNodes: ownNode,
  placeChoices: placeChoice,
  trees: tree,
  scenarios: scenario,
}

export type CostLayer = z.infer<typeof DEFINITION_KINDS.layers.schema>
