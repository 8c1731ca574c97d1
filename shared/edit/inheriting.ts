import { inheriting, overriding } from '../model/inheritance'
import type { Level } from '../model/level'
import type { Npc } from '../model/schema'
import type { Change } from './patch'

function changingNpcs(level: Level, change: (npc: Npc) => Npc): Change[] {
  const items = new Map<string, Npc>()
  for (const npc of level.npcs.values()) {
    const next = change(npc)
    if (next !== npc) items.set(npc.id, next)
  }
  return items.size > 0 ? [{ type: 'items', table: 'npcs', items }] : []
}

/** The changes that give every NPC its type's traits. */
export const followingTypes = (level: Level): Change[] => changingNpcs(level, (npc) => inheriting(level, npc))

/** The same after an edit, where a trait that the edit set on an NPC becomes an override. */
export function keepingOverrides(level: Level, before: Level): Change[] {
  if (level.npcs === before.npcs && level.npcTypes === before.npcTypes) return []
  return changingNpcs(level, (npc) => {
    const earlier = before.npcs.get(npc.id)
    if (npc === earlier) return level.npcTypes === before.npcTypes ? npc : inheriting(level, npc)
    return inheriting(level, overriding(level, npc, earlier))
  })
}
