import { overriddenProperties, traitsOf, typeOf } from '../model/inheritance'
import { TRAIT_KEYS, type TraitKey } from '../model/objects/npc-traits'
import type { Npc } from '../model/schema'
import type { Draft } from './draft'

/** One trait, or else all the traits and custom properties. */
type Scope = TraitKey | 'all'

const keysIn = (scope: Scope, { overrides }: Npc): TraitKey[] =>
  overrides.filter((key) => scope === 'all' || key === scope)

/** The NPC follows its type again. */
export function resetOverrides(draft: Draft, id: string, scope: Scope): void {
  const npc = draft.level.npcs.get(id)
  const type = npc && typeOf(draft.level, npc)
  if (!npc || !type) return
  const keys = keysIn(scope, npc)
  const dropped = scope === 'all' ? overriddenProperties(draft.level, npc) : []
  draft.update('npcs', id, {
    ...traitsOf(type, keys),
    overrides: TRAIT_KEYS.filter((key) => npc.overrides.includes(key) && !keys.includes(key)),
    properties: npc.properties.filter((property) => !dropped.includes(property)),
  })
}

/** The type takes the NPC's values, and with it every NPC that does not override them. */
export function applyToType(draft: Draft, id: string, scope: Scope): void {
  const npc = draft.level.npcs.get(id)
  const type = npc && typeOf(draft.level, npc)
  if (!npc || !type) return
  const own = scope === 'all' ? npc.properties : []
  draft.update('npcTypes', type.id, {
    ...traitsOf(npc, keysIn(scope, npc)),
    properties: type.properties.map((property) => own.find(({ name }) => name === property.name) ?? property),
  })
  resetOverrides(draft, id, scope)
}
