import type { z } from 'zod'
import type { MessageKey } from '../text/message'
import * as field from './fields/declare'
import type { Fields } from './fields/field'
import { variantSchemaOf } from './fields/schema'
import { LIMITS } from './limits'
import { opensFor } from './objects/door'

type Flag = ReturnType<typeof field.flag>

const place = field.place('field.place', '@here')
const npcId = field.optionalTarget('field.whom', 'npcs', 'effect.whoever')
const toggle = field.flag('field.toggle', false)
const unlessToggled = (label: MessageKey): Flag => field.onlyIf((effect) => !effect.toggle, field.flag(label, false))
const cloud = {
  place,
  radius: field.number('field.radius', { min: 0.5, max: 64, default: 2, unit: 'unit.cells' }),
  seconds: field.seconds('field.seconds', 8),
}

/** How a variable is changed, by an effect or by the Set variable action. */
export const CHANGE_FIELDS = {
  how: field.choice('field.how', ['set', 'add', 'toggle'], (how) => `change.${how}`),
  value: field.onlyIf(({ how }) => how !== 'toggle', field.operand('field.value', 'variableId', true)),
}

/**
 * All that can be made to happen, by a scenario, a prop, a zone, a waypoint, a stand-in or a game, in the order that the
 * editor offers it. What each does is in `simulation/reactions/effects.ts`. Its doc comment goes into docs/nodes.md.
 */
export const EFFECTS = {
  /** Makes a noise. Each NPC that hears it remembers where it was. */
  noise: {
    fields: {
      place,
      loudness: field.number('field.loudness', { min: 0, max: 200, default: 10, unit: 'unit.cells' }),
    },
  },
  /** Makes a cloud that blocks sight for a time. */
  smoke: { fields: cloud },
  /** Makes a cloud that adds to the cost of its cells for a time, and does damage in them. */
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
  /** Turns destructible terrain into floor: one cell, or all of a zone. */
  destroy: { fields: { place } },
  /** Takes health from an NPC or the player. */
  damage: {
    fields: { npcId, amount: field.number('field.amount', { min: 0, max: 100, default: 40, unit: 'unit.percent' }) },
  },
  /** Opens or closes a door, even one that is locked. */
  door: { fields: { doorId: field.target('field.doorId', 'doors'), open: unlessToggled('field.open'), toggle } },
  /** Changes who can open a door. It does not close the door. */
  lock: { fields: { doorId: field.target('field.doorId', 'doors'), opensFor } },
  /** Switches a link on or off. */
  link: { fields: { linkId: field.target('field.linkId', 'links'), enabled: unlessToggled('field.enabled'), toggle } },
  /** Switches a lamp on or off. */
  lamp: { fields: { lampId: field.target('kind.lamps', 'lamps'), enabled: unlessToggled('field.enabled'), toggle } },
  /** Switches a prop on or off. One that is off cannot be used. */
  prop: { fields: { propId: field.target('kind.props', 'props'), enabled: unlessToggled('field.enabled'), toggle } },
  /** Sets a variable, adds to a number, or flips a yes or no. `npcId` matters only if each NPC has its own. */
  setVariable: { fields: { variableId: field.reference('kind.variables', 'variables'), ...CHANGE_FIELDS, npcId } },
  /** Grants an ability, such as a door's key, or takes it away. */
  ability: { fields: { ability: field.text('field.grants'), granted: field.flag('field.granted', true), npcId } },
  /** Brings an NPC out of reserve. */
  wake: { fields: { npcId: field.target('field.whom', 'npcs') } },
  /** Tells every NPC of a team, however far away, that the player is at a place. */
  alert: { fields: { team: field.text('field.team', 'effect.everyTeam'), place } },
} satisfies Record<string, { fields: Fields }>

const effectSchema = variantSchemaOf(EFFECTS)
export type EffectType = keyof typeof EFFECTS
type EffectsByType = { [Type in EffectType]: Extract<z.output<typeof effectSchema>, { type: Type }> }
export type Effect<Type extends EffectType = EffectType> = {
  [Each in Type]: EffectsByType[Each] & { type: Each }
}[Type]

export const EFFECT_TYPES = Object.keys(EFFECTS) as EffectType[]
export const isEffectType = (type: string): type is EffectType => Object.hasOwn(EFFECTS, type)

export const effectList = (label: MessageKey): ReturnType<typeof field.variants<typeof effectSchema>> =>
  field.added(field.variants(label, effectSchema, EFFECTS, LIMITS.effects))
