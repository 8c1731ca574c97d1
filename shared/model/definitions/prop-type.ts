import type { z } from 'zod'
import * as field from '../fields/declare'
import { PROP_TRAIT_FIELDS } from '../objects/prop-traits'
import { properties } from '../schema/parts'
import { definition } from './definition'

const PROP_ICONS = ['box', 'bell', 'switch', 'key', 'locker', 'chair', 'terminal', 'gem', 'medkit'] as const

/** A kind of thing to use, or of the game's own entity. Its props have its traits and properties, but for overrides. */
export const propType = definition({
  icon: field.choice('field.icon', PROP_ICONS, (icon) => `icon.${icon}`),
  color: field.colorOr('#9fd8cb'),
  ...PROP_TRAIT_FIELDS,
  properties: field.custom('properties.title', properties),
})
export type PropType = z.infer<typeof propType.schema>
