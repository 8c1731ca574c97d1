import type { z } from 'zod'
import * as field from '../fields/declare'
import type { Fields } from '../fields/field'
import { variantSchemaOf } from '../fields/schema'
import { NPC_STATES } from '../trees/states'

export interface ExpectationDeclaration {
  fields: Fields
  /** A `run` of the scenario settles it tick by tick. The `analysis` of the level does so afterwards. */
  judgedBy: 'run' | 'analysis'
}

// Null is any NPC, so clearing the field would leave an expectation that means something else.
const npcId = { ...field.optionalReference('field.npcId', 'npcs', 'scenario.anyNpc'), onDelete: 'removeOwner' } as const
const state = field.choice('field.state', NPC_STATES, (value) => `state.${value}`, 'chase')

/** All that a scenario can assert, in the order that the editor offers it. */
export const EXPECTATIONS = {
  stateBy: { judgedBy: 'run', fields: { npcId, state, by: field.seconds('field.by', 4) } },
  neverState: { judgedBy: 'run', fields: { npcId, state } },
  inCoverBy: { judgedBy: 'run', fields: { npcId, by: field.seconds('field.by', 10) } },
  neverSeen: { judgedBy: 'run', fields: {} },
  neverCaught: { judgedBy: 'run', fields: {} },
  nobodyStuck: { judgedBy: 'run', fields: {} },
  canSneak: { judgedBy: 'analysis', fields: {} },
  cannotSneak: { judgedBy: 'analysis', fields: {} },
} satisfies Record<string, ExpectationDeclaration>

export const expectationSchema = variantSchemaOf(EXPECTATIONS)
export type ExpectationType = keyof typeof EXPECTATIONS
type ExpectationsByType = { [Type in ExpectationType]: Extract<z.output<typeof expectationSchema>, { type: Type }> }
export type Expectation<Type extends ExpectationType = ExpectationType> = {
  [Each in Type]: ExpectationsByType[Each] & { type: Each }
}[Type]

export type TypeJudgedBy<Judge extends ExpectationDeclaration['judgedBy']> = {
  [Type in ExpectationType]: (typeof EXPECTATIONS)[Type]['judgedBy'] extends Judge ? Type : never
}[ExpectationType]

export const EXPECTATION_TYPES = Object.keys(EXPECTATIONS) as ExpectationType[]

export const needsAnalysis = (expectation: Expectation): expectation is Expectation<TypeJudgedBy<'analysis'>> =>
  EXPECTATIONS[expectation.type].judgedBy === 'analysis'
