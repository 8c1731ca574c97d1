import type { z } from 'zod'
import * as field from '../fields/declare'
import { TRAIT_FIELDS } from '../objects/npc-traits'
import { properties } from '../schema/parts'
import { definition } from './definition'

const NPC_ICONS = ['person', 'shield', 'eye', 'camera', 'crosshair', 'dog', 'bot', 'skull', 'crown', 'ghost'] as const

/** A kind of enemy. Its NPCs have its traits and properties, but for those that they override. */
export const npcType = definition({
  icon: field.choice('field.icon', NPC_ICONS, (icon) => `icon.${icon}`),
  color: field.colorOr('#e8ecf3'),
  ...TRAIT_FIELDS,
  properties: field.custom('properties.title', properties),
})
export type NpcType = z.infer<typeof npcType.schema>
