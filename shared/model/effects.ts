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
 * editor offers it. What each does is in `simulation/reactions/effects.ts`.
 */
export const EFFECTS = {
  noise: {
    fields: {
      place,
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
  destroy: { fields: { place } },
  damage: {
    fields: { npcId, amount: field.number('field.amount', { min: 0, max: 100, default: 40, unit: 'unit.percent' }) },
  },
  door: { fields: { doorId: field.target('field.doorId', 'doors'), open: unlessToggled('field.open'), toggle } },
  lock: { fields: { doorId: field.target('field.doorId', 'doors'), opensFor } },
  link: { fields: { linkId: field.target('field.linkId', 'links'), enabled: unlessToggled('field.enabled'), toggle } },
  lamp: { fields: { lampId: field.target('kind.lamps', 'lamps'), enabled: unlessToggled('field.enabled'), toggle } },
  prop: { fields: { propId: field.target('kind.props', 'props'), enabled: unlessToggled('field.enabled'), toggle } },
  /** `npcId` matters only for a variable of which each NPC has its own. */
  setVariable: { fields: { variableId: field.reference('kind.variables', 'variables'), ...CHANGE_FIELDS, npcId } },
  ability: { fields: { ability: field.text('field.grants'), granted: field.flag('field.granted', true), npcId } },
  wake: { fields: { npcId: field.target('field.whom', 'npcs') } },
  alert: { fields: { team: field.text('field.team', 'effect.everyTeam'), place } },
} satisfies Record<string, { fields: Fields }>

export const effectSchema = variantSchemaOf(EFFECTS)
export type EffectType = keyof typeof EFFECTS
type EffectsByType = { [Type in EffectType]: Extract<z.output<typeof effectSchema>, { type: Type }> }
export type Effect<Type extends EffectType = EffectType> = {
  [Each in Type]: EffectsByType[Each] & { type: Each }
}[Type]

export const EFFECT_TYPES = Object.keys(EFFECTS) as EffectType[]
export const isEffectType = (type: string): type is EffectType => Object.hasOwn(EFFECTS, type)

export const effectList = (label: MessageKey): ReturnType<typeof field.variants<typeof effectSchema>> =>
  field.added(field.variants(label, effectSchema, EFFECTS, LIMITS.effects))
