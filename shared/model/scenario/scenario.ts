import { z } from 'zod'
import { definition } from '../definitions/definition'
import * as field from '../fields/declare'
import { fieldsByType, schemaOf } from '../fields/schema'
import { LIMITS } from '../limits'
import { seconds, storedCell } from '../schema/parts'
import { EVENTS, eventSchema, gait } from './events'
import { EXPECTATIONS, expectationSchema } from './expectations'
import { playtestSchema } from './playtest'

/** The player goes to the cell, does something there, and then waits. */
export const PLAYER_STEP_FIELDS = {
  cell: field.cell(),
  gait,
  action: field.choice('field.action', ['none', 'use', 'throw', 'takeDown'], (action) => `stepAction.${action}`),
  aim: field.onlyIf(({ action }) => action === 'throw', {
    ...field.cell('field.aim'),
    schema: storedCell.nullable().default(null),
  }),
  wait: field.seconds('field.wait', 0),
  /** The wait lasts at least until this time of the scenario, which keeps a long path in step with the patrols. */
  until: field.custom('field.at', seconds.default(0)),
}
export const playerStepSchema = schemaOf(PLAYER_STEP_FIELDS)
export type PlayerStep = z.infer<typeof playerStepSchema>

const MORE_PLAYER_FIELDS = {
  start: field.cell('scenario.start'),
  path: field.list('role.player', PLAYER_STEP_FIELDS),
}

export const scenario = definition({
  seed: field.number('field.seed', { min: 0, max: 0xffffffff, whole: true, default: 1 }),
  seconds: field.number('field.seconds', { min: 0.05, max: LIMITS.seconds, default: 30, unit: 'unit.seconds' }),
  /** Null starts the player on the level's marker. */
  playerStart: { ...field.cell('scenario.start'), schema: storedCell.nullable().default(null) },
  playerPath: field.list('role.player', PLAYER_STEP_FIELDS),
  /** Players 2, 3 and so on. */
  morePlayers: {
    ...field.list('scenario.morePlayers', MORE_PLAYER_FIELDS),
    schema: z
      .array(schemaOf(MORE_PLAYER_FIELDS))
      .max(LIMITS.players - 1)
      .default(() => []),
  },
  /** Starting health, in place of the NPC's own. */
  npcHealth: field.amounts('scenario.health', 'npcs', ['npcId', 'health'], { min: 0, max: 100, unit: 'unit.percent' }),
  events: field.listOf('scenario.events', eventSchema, fieldsByType(EVENTS)),
  expectations: field.listOf('scenario.expectations', expectationSchema, fieldsByType(EXPECTATIONS)),
  /** What a game did, if the scenario was recorded in one. Its players take the place of those above. */
  playtest: field.custom('scenario.events', playtestSchema.optional()),
})
export type Scenario = z.infer<typeof scenario.schema>

/** Whether a run of it tells the designer anything: a playtest is compared with its game. */
export const hasVerdicts = ({ expectations, playtest }: Scenario): boolean =>
  expectations.length > 0 || playtest !== undefined
