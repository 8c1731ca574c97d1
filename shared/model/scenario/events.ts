import type { z } from 'zod'
import * as field from '../fields/declare'
import type { Fields } from '../fields/field'
import { variantSchemaOf } from '../fields/schema'
import { EFFECT_TYPES, EFFECTS, type EffectType } from '../effects'
import { LIMITS } from '../limits'

export interface EventDeclaration {
  fields: Fields
  /** It is the player's doing, and no place on the map is marked for it. */
  drivesPlayer?: boolean
  /** Only a recording of play has it, so the editor does not offer it. */
  isRecorded?: boolean
}

export const gait = field.choice('field.gait', ['walk', 'run', 'crouch'], (value) => `gait.${value}`)
export type Gait = z.infer<typeof gait.schema>

const at = field.seconds('field.at', 0)
const cell = field.cell()
const player = field.number('role.player', { min: 1, max: LIMITS.players, whole: true, default: 1 })

/** An effect as a scenario has it: at a time, and at a cell where it would have a place. */
type Timed<F extends Fields> = { at: typeof at } & ('place' extends keyof F
  ? { cell: typeof cell } & Omit<F, 'place'>
  : F)

function timed(type: EffectType): { fields: Fields } {
  const { place, ...fields }: Fields = EFFECTS[type].fields
  return { fields: { at, ...(place && { cell }), ...fields } }
}

const TIMED_EFFECTS = Object.fromEntries(EFFECT_TYPES.map((type) => [type, timed(type)])) as {
  [Type in EffectType]: { fields: Timed<(typeof EFFECTS)[Type]['fields']> }
}

/** All that can happen in a scenario: any effect, and what the player does, which is in `simulation/scenario/events.ts`. */
export const EVENTS = {
  ...TIMED_EFFECTS,
  goTo: { fields: { at, player, cell }, drivesPlayer: true },
  use: { fields: { at, player }, drivesPlayer: true },
  throw: { fields: { at, player, cell }, drivesPlayer: true },
  takeDown: { fields: { at, player }, drivesPlayer: true },
  gait: { fields: { at, player, gait }, drivesPlayer: true },
  steer: {
    fields: {
      at,
      player,
      dx: field.choice(
        'field.dx',
        [-1, 0, 1],
        (dx) => (dx ? (dx < 0 ? 'arrow.left' : 'arrow.right') : 'common.none'),
        0,
      ),
      dy: field.choice('field.dy', [-1, 0, 1], (dy) => (dy ? (dy < 0 ? 'arrow.up' : 'arrow.down') : 'common.none'), 0),
    },
    drivesPlayer: true,
    isRecorded: true,
  },
} satisfies Record<string, EventDeclaration>

export const eventSchema = variantSchemaOf(EVENTS)
export type EventType = keyof typeof EVENTS
type EventsByType = { [Type in EventType]: Extract<z.output<typeof eventSchema>, { type: Type }> }
export type ScenarioEvent<Type extends EventType = EventType> = {
  [Each in Type]: EventsByType[Each] & { type: Each }
}[Type]
export type EventInput = z.input<typeof eventSchema>

export const EVENT_TYPES = Object.keys(EVENTS) as EventType[]
export const declarationOfEvent = (type: EventType): EventDeclaration => EVENTS[type]
