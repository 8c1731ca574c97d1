import { z } from 'zod'
import type { MessageKey } from '../../text/message'
import { LIMITS } from '../limits'
import * as field from '../fields/declare'
import type { Fields, ValuesOf } from '../fields/field'
import { variantSchemaOf } from '../fields/schema'
import { NPC_STATES } from '../trees/states'
import { AGAINST_FIELDS } from '../comparison'

export interface ExpectationDeclaration {
  fields: Fields
  /** A `run` of the scenario settles it tick by tick. The `analysis` of the level does so afterwards. */
  judgedBy: 'run' | 'analysis'
}

// Null is any NPC, so clearing the field would leave an expectation that means something else.
const npcId = { ...field.optionalReference('field.npcId', 'npcs', 'scenario.anyNpc'), onDelete: 'removeOwner' } as const
const state = field.choice('field.state', NPC_STATES, (value) => `state.${value}`, 'chase')

/** That something is so on some tick from `from` to `by`, or on none from `from` on. */
const TIMING = {
  when: field.choice('field.when', ['by', 'never'], (when) => `when.${when}`),
  from: field.seconds('field.notBefore', 0),
  by: field.onlyIf(({ when }) => when === 'by', field.seconds('field.by', 10)),
}
export type Timing = ValuesOf<typeof TIMING>

/** The marks of the timeline that can be waited for. */
const HAPPENINGS = [
  'seen',
  'heard',
  'caught',
  'hit',
  'playerDown',
  'hid',
  'tookDown',
  'reported',
  'gaveUp',
  'met',
] as const

const zoneId = field.target('kind.zones', 'zones')

const margin = (label: MessageKey, initial: number): ReturnType<typeof field.number> =>
  field.number(label, { min: 0, max: LIMITS.margin, default: initial, unit: 'unit.seconds' })

/** All that a scenario can assert, in the order that the editor offers it. */
export const EXPECTATIONS = {
  stateBy: { judgedBy: 'run', fields: { npcId, state, by: field.seconds('field.by', 4) } },
  neverState: { judgedBy: 'run', fields: { npcId, state } },
  inCoverBy: { judgedBy: 'run', fields: { npcId, by: field.seconds('field.by', 10) } },
  /** `npcId` matters only for a variable of which each NPC has its own. */
  variable: {
    judgedBy: 'run',
    fields: { variableId: field.reference('kind.variables', 'variables'), ...AGAINST_FIELDS, npcId, ...TIMING },
  },
  propUsed: {
    judgedBy: 'run',
    fields: {
      propId: field.target('kind.props', 'props'),
      npcId: { ...npcId, none: { value: null, label: 'scenario.anyone' } },
      ...TIMING,
    },
  },
  doorOpen: {
    judgedBy: 'run',
    fields: { doorId: field.target('field.doorId', 'doors'), open: field.flag('field.open', true), ...TIMING },
  },
  lampOn: {
    judgedBy: 'run',
    fields: { lampId: field.target('kind.lamps', 'lamps'), enabled: field.flag('field.enabled', true), ...TIMING },
  },
  inZone: { judgedBy: 'run', fields: { npcId, zoneId, ...TIMING } },
  playerInZone: { judgedBy: 'run', fields: { zoneId, ...TIMING } },
  nodeRan: {
    judgedBy: 'run',
    fields: {
      npcId,
      treeId: field.reference('field.treeId', 'trees'),
      nodeId: field.custom('inspector.node', z.string().max(64).default('')),
      ...TIMING,
    },
  },
  happens: {
    judgedBy: 'run',
    fields: {
      what: field.choice('field.what', HAPPENINGS, (what) => `event.${what}`),
      npcId: { ...npcId, none: { value: null, label: 'scenario.anyone' } },
      ...TIMING,
    },
  },
  neverFlaps: { judgedBy: 'run', fields: {} },
  neverSeen: { judgedBy: 'run', fields: {} },
  neverCaught: { judgedBy: 'run', fields: {} },
  nobodyStuck: { judgedBy: 'run', fields: {} },
  canSneak: { judgedBy: 'analysis', fields: {} },
  cannotSneak: { judgedBy: 'analysis', fields: {} },
  marginWithin: {
    judgedBy: 'analysis',
    fields: { least: margin('field.leastMargin', 0.25), most: margin('field.mostMargin', 2) },
  },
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
