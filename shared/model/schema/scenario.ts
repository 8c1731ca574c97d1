import { z } from 'zod'
import { LIMITS } from '../limits'
import { cell, id, name, real, record, seconds, whole } from './parts'

export const GAITS = ['walk', 'run', 'crouch'] as const
export type Gait = (typeof GAITS)[number]

/** The kind of action that an NPC is running; `idle` when none is, and `down` at no health. */
export const NPC_STATES = [
  'idle',
  'patrol',
  'chase',
  'retreat',
  'investigate',
  'moveTo',
  'lookAround',
  'wait',
  'heal',
  'down',
] as const
export type NpcStateKind = (typeof NPC_STATES)[number]

/** The player goes to the cell, and then waits there. */
export const playerStepSchema = record({
  cell,
  wait: seconds.default(0),
  /** The wait lasts at least until this time of the scenario, which keeps a long path in step with the patrols. */
  until: seconds.default(0),
  gait: z.enum(GAITS).default('walk'),
})
export type PlayerStep = z.infer<typeof playerStepSchema>

const at = seconds.default(0)
const cloud = { at, cell, radius: real(0.5, 64).default(2), seconds: seconds.default(8) }

export const eventSchema = z.discriminatedUnion('type', [
  record({ type: z.literal('door'), at, doorId: id, open: z.boolean().default(false) }),
  record({ type: z.literal('link'), at, linkId: id, enabled: z.boolean().default(false) }),
  record({ type: z.literal('destroy'), at, cell }),
  record({ type: z.literal('smoke'), ...cloud }),
  record({
    type: z.literal('hazard'),
    ...cloud,
    cost: whole(0, 255).default(20),
    damagePerSecond: real(0, 1000).default(10),
  }),
  record({ type: z.literal('noise'), at, cell, loudness: real(0, 200).default(10) }),
  record({ type: z.literal('damage'), at, npcId: id, amount: real(0, 100).default(40) }),
  // The designer's own input in play, which is how a recording replays exactly.
  record({ type: z.literal('steer'), at, dx: whole(-1, 1).default(0), dy: whole(-1, 1).default(0) }),
  record({ type: z.literal('goTo'), at, cell }),
  record({ type: z.literal('gait'), at, gait: z.enum(GAITS).default('walk') }),
])
export type ScenarioEvent = z.infer<typeof eventSchema>

/** Null stands for any NPC. */
const npcId = id.nullable().default(null)
const state = z.enum(NPC_STATES).default('chase')

export const expectationSchema = z.discriminatedUnion('type', [
  record({ type: z.literal('stateBy'), npcId, state, by: seconds.default(4) }),
  record({ type: z.literal('neverState'), npcId, state }),
  record({ type: z.literal('inCoverBy'), npcId, by: seconds.default(10) }),
  record({ type: z.literal('neverSeen') }),
  record({ type: z.literal('neverCaught') }),
  record({ type: z.literal('nobodyStuck') }),
  record({ type: z.literal('canSneak') }),
  record({ type: z.literal('cannotSneak') }),
])
export type Expectation = z.infer<typeof expectationSchema>

export const scenarioSchema = record({
  id,
  name,
  seed: whole(0, 0xffffffff).default(1),
  seconds: real(0.05, LIMITS.seconds).default(30),
  /** Null starts the player on the level's marker. */
  playerStart: cell.nullable().default(null),
  playerPath: z.array(playerStepSchema).default(() => []),
  /** Starting health by NPC id, in place of the NPC's own. */
  npcHealth: z.record(id, real(0, 100)).default(() => ({})),
  events: z.array(eventSchema).default(() => []),
  expectations: z.array(expectationSchema).default(() => []),
})
export type Scenario = z.infer<typeof scenarioSchema>
