import type { Tables } from './level'
import { TRAIT_KEYS, type NpcTraits, type TraitKey } from './objects/npc-traits'
import type { Npc, NpcType, Property } from './schema'

// In a file an NPC has only its overrides. In a level it has every trait, so that nothing else need look up its type.

export const typeOf = (level: Pick<Tables, 'npcTypes'>, npc: Npc): NpcType | undefined =>
  level.npcTypes.get(npc.typeId ?? '')

export const traitsOf = (item: NpcTraits, keys: readonly TraitKey[] = TRAIT_KEYS): Partial<NpcTraits> =>
  Object.fromEntries(keys.map((key) => [key, item[key]]))

/** The NPC with its type's value for each trait that it does not override. It is the same object if it had them. */
export function inheriting(level: Pick<Tables, 'npcTypes'>, npc: Npc): Npc {
  if (npc.typeId === null) return npc.overrides.length > 0 ? { ...npc, overrides: [] } : npc
  const type = typeOf(level, npc)
  const stale = TRAIT_KEYS.filter((key) => type && npc[key] !== type[key] && !npc.overrides.includes(key))
  return type && stale.length > 0 ? { ...npc, ...traitsOf(type, stale) } : npc
}

/** Marks as overrides the traits that an edit has set apart from the type. `before` is absent for a new NPC. */
export function overriding(level: Pick<Tables, 'npcTypes'>, npc: Npc, before: Npc | undefined): Npc {
  if (npc.typeId === null) return npc
  const type = typeOf(level, npc)
  const overrides = TRAIT_KEYS.filter(
    (key) => npc.overrides.includes(key) || (npc[key] !== type?.[key] && npc[key] !== before?.[key]),
  )
  return String(overrides) === String(npc.overrides) ? npc : { ...npc, overrides }
}

/** The custom properties of its type for which the NPC has a value of its own. */
export const overriddenProperties = (level: Pick<Tables, 'npcTypes'>, npc: Npc): Property[] =>
  npc.properties.filter((own) => typeOf(level, npc)?.properties.some(({ name }) => name === own.name))

/** The type's custom properties, each with the NPC's own value where it has one, and then the NPC's others. */
export function propertiesOf(level: Pick<Tables, 'npcTypes'>, npc: Npc): Property[] {
  const inherited = typeOf(level, npc)?.properties ?? []
  return [
    ...inherited.map((property) => npc.properties.find(({ name }) => name === property.name) ?? property),
    ...npc.properties.filter((property) => !inherited.some(({ name }) => name === property.name)),
  ]
}
