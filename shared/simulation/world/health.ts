import { TICKS_PER_SECOND } from '../../behavior/ticks'
import { cellIndex, cellOf, EPSILON } from '../../grid/cell'
import { cloudCovers } from './clouds'
import type { NpcState } from './state'
import type { World } from './world'

export function hurt(npc: NpcState, amount: number): void {
  npc.health = npc.health - amount > EPSILON ? npc.health - amount : 0
}

/** One tick of damage from the terrain and from hazard clouds. */
export function takeHazardDamage({ navigator, state, level }: World, npc: NpcState): void {
  if (npc.transit || npc.inReserve) return
  let { damagePerSecond } = navigator.terrainAt(cellIndex(level, cellOf(npc)))
  for (const cloud of state.clouds) if (cloudCovers(cloud, npc)) damagePerSecond += cloud.damagePerSecond
  if (damagePerSecond > 0) hurt(npc, damagePerSecond / TICKS_PER_SECOND)
}
