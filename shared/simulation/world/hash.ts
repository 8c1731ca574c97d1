import { NPC_STATES } from '../../model/schema'
import type { WorldState } from './state'

const bits = new DataView(new ArrayBuffer(8))

/** The state's hash of the ticks before it, with this tick folded in, to the last bit of every position. */
export function foldTick(state: WorldState): [number, number] {
  let [a, b] = state.hash
  const fold = (value: number): void => {
    bits.setFloat64(0, value)
    a = Math.imul(a ^ bits.getInt32(0), 0x9e3779b1) ^ (b >>> 15)
    b = Math.imul(b ^ bits.getInt32(4), 0x85ebca77) ^ (a >>> 13) ^ (a << 7)
  }
  const { player } = state
  fold(state.tick + 1)
  for (const npc of state.npcs) {
    fold(npc.x)
    fold(npc.y)
    fold(npc.facing)
    fold(npc.health)
    fold(NPC_STATES.indexOf(npc.kind) + 16 * npc.suspicionTicks)
    fold(npc.action)
    fold(npc.waypoint)
  }
  if (player) [player.x, player.y, player.facing].forEach(fold)
  for (const cloud of state.clouds) [cloud.x, cloud.y, cloud.radius].forEach(fold)
  for (const cell of state.destroyed) cell.forEach(fold)
  for (const isOn of [...state.doorsOpen.values(), ...state.linksEnabled.values()]) fold(Number(isOn))
  return [a, b]
}

export const traceHash = (state: WorldState): string =>
  foldTick(state)
    .map((half) => (half >>> 0).toString(16).padStart(8, '0'))
    .join('')
