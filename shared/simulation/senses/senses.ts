import { toTicks } from '../../behavior/ticks'
import { cellIndex, cellOf, centreOf, type Cell, type Point } from '../../grid/cell'
import { STATES } from '../../model/trees/states'
import { spreadNoise } from '../../perception/noise'
import { canSee } from '../../perception/sight'
import { isActive, type NpcState } from '../world/state'
import type { Clue } from './state'
import type { World } from '../world/world'

/** How long a noise stays in the picture. */
export const NOISE_TICKS = 20

export const detectionTicks = (npc: NpcState): number => Math.max(1, toTicks(npc.authored.detectionSeconds))

export const clueFor = (npc: NpcState, { x, y }: Point, tick: number): Clue => ({
  x,
  y,
  tick,
  ticksLeft: toTicks(npc.authored.memorySeconds),
})

const fade = (clue: Clue | null): Clue | null =>
  clue && clue.ticksLeft > 0 ? { ...clue, ticksLeft: clue.ticksLeft - 1 } : null

export function perceive(world: World, npc: NpcState): void {
  const { player, tick } = world.state
  const { senses } = npc
  const isInView =
    player !== null &&
    !player.transit &&
    !npc.transit &&
    isActive(npc) &&
    canSee(world.sight, npc, npc.authored, player, player.gait === 'crouch', senses.seesPlayer)
  const full = detectionTicks(npc)
  senses.suspicionTicks = isInView ? Math.min(full, senses.suspicionTicks + 1) : Math.max(0, senses.suspicionTicks - 1)
  const sees = isInView && senses.suspicionTicks === full
  if (sees && !senses.seesPlayer) world.mark('seen', npc)
  senses.seesPlayer = sees
  // A memory that is being acted on does not fade, or no NPC would get to a distant place.
  if (!STATES[npc.brain.state].keepsClues) {
    senses.lastKnown = fade(senses.lastKnown)
    senses.noise = fade(senses.noise)
  }
  if (sees) {
    senses.lastKnown = clueFor(npc, player, tick)
    senses.newestSighting = tick
  }
}

export function makeNoise(world: World, cell: Cell, loudness: number): void {
  const { state } = world
  const source = centreOf(cell)
  state.noises = [...state.noises, { ...source, loudness, tick: state.tick }]
  const losses = spreadNoise(world.sight, cell, loudness)
  for (const npc of state.npcs) {
    if (!isActive(npc) || npc.transit || !losses.has(cellIndex(world.level, cellOf(npc)))) continue
    if (!npc.senses.noise) world.mark('heard', npc)
    npc.senses.noise = clueFor(npc, source, state.tick)
  }
}
