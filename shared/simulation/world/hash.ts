import type { NpcStateKind } from '../../model/schema'
import { seedFor } from './random'
import type { WorldState } from './state'

/** Every kept hash depends on these places, so the list never changes. Any other state is folded in by its name. */
const NUMBERED_STATES: NpcStateKind[] = [
  'idle',
  'patrol',
  'chase',
  'retreat',
  'investigate',
  'moveTo',
  'lookAround',
  'wait',
  'heal',
  'down',
]

const bits = new DataView(new ArrayBuffer(8))

/** The state's hash of the ticks before it, with this tick folded in, to the last bit of every position. */
export function foldTick(state: WorldState): [number, number] {
  let [a, b] = state.hash
  const fold = (value: number): void => {
    bits.setFloat64(0, value)
    a = Math.imul(a ^ bits.getInt32(0), 0x9e3779b1) ^ (b >>> 15)
    b = Math.imul(b ^ bits.getInt32(4), 0x85ebca77) ^ (a >>> 13) ^ (a << 7)
  }
  // What the first release did not have is folded in only where a run has any, which keeps the hashes of that release.
  const foldEntries = (entries: ReadonlyMap<string, unknown> | ReadonlySet<string>): void => {
    if (entries.size === 0) return
    for (const [key, value] of entries.entries()) {
      fold(seedFor(0, key))
      for (const part of [value].flat()) fold(typeof part === 'string' ? seedFor(0, part) : Number(part ?? -1))
    }
  }
  fold(state.tick + 1)
  for (const npc of state.npcs) {
    fold(npc.x)
    fold(npc.y)
    fold(npc.facing)
    fold(npc.health)
    const number = NUMBERED_STATES.indexOf(npc.brain.state)
    if (number < 0) fold(seedFor(0, npc.brain.state))
    fold(number + 16 * npc.senses.suspicionTicks)
    fold(npc.brain.action)
    fold(npc.patrol.waypoint)
    if (npc.variables.size + npc.body.abilities.size > 0) [npc.variables, npc.body.abilities].forEach(foldEntries)
  }
  for (const { x, y, facing } of state.players) [x, y, facing].forEach(fold)
  for (const cloud of state.clouds) [cloud.x, cloud.y, cloud.radius].forEach(fold)
  for (const cell of state.destroyed) cell.forEach(fold)
  for (const isOn of [...state.doorsOpen.values(), ...state.linksEnabled.values()]) fold(Number(isOn))
  const { doorLocks, doorsDue, lampsEnabled, propsEnabled, propUses, zonesSpent, variables } = state
  for (const entries of [doorLocks, doorsDue, lampsEnabled, propsEnabled, propUses, zonesSpent, variables])
    foldEntries(entries)
  for (const { body, health, hiddenIn } of state.players) {
    foldEntries(body.abilities)
    if (health < 100 || hiddenIn) [health, Number(hiddenIn !== null)].forEach(fold)
  }
  return [a, b]
}

export const traceHash = (state: WorldState): string =>
  foldTick(state)
    .map((half) => (half >>> 0).toString(16).padStart(8, '0'))
    .join('')
