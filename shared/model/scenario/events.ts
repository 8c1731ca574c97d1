import type { z } from 'zod'
import * as field from '../fields/declare'
import type { Fields } from '../fields/field'
import { variantSchemaOf } from '../fields/schema'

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
const cloud = {
  at,
  cell,
  radius: field.number('field.radius', { min: 0.5, max: 64, default: 2, unit: 'unit.cells' }),
  seconds: field.seconds('field.seconds', 8),
}

/** All that can happen in a scenario, in the order that the editor offers it. What each does is in `effects.ts`. */
export const EVENTS = {
  noise: {
    fields: {
      at,
      cell,
      loudness: field.number('field.loudness', { min: 0, max: 200, default: 10, unit: 'unit.cells' }),
    },
  },
  smoke: { fields: cloud },
  hazard: {
    fields: {
      ...cloud,
      cost: field.number('field.cost', { min: 0, max: 255, whole: true, default: 20 }),
      damagePerSecond: field.number('field.damagePerSecond', {
        min: 0,
        max: 1000,
        default: 10,
        unit: 'unit.perSecond',
      }),
    },
  },
  destroy: { fields: { at, cell } },
  goTo: { fields: { at, cell }, drivesPlayer: true },
  damage: {
    fields: {
      at,
      npcId: field.reference('field.npcId', 'npcs'),
      amount: field.number('field.amount', { min: 0, max: 100, default: 40, unit: 'unit.percent' }),
    },
  },
  door: { fields: { at, doorId: field.reference('field.doorId', 'doors'), open: field.flag('field.open', false) } },
  link: {
    fields: { at, linkId: field.reference('field.linkId', 'links'), enabled: field.flag('field.enabled', false) },
  },
  gait: { fields: { at, gait }, drivesPlayer: true },
  steer: {
    fields: {
      at,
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
