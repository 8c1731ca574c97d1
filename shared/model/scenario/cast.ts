import { traitKeysOf, traitsOf } from '../inheritance'
import { makeItem, type Level } from '../level'
import type { Npc, Scenario } from '../schema'
import type { Arrival, Playtest } from './playtest'

// Who takes part in a scenario: the level's NPCs, and those that a game spawned in its playtest.

/** Undefined where the level lacks the type. */
export function authoredFor(level: Level, { npcId, ...placed }: Arrival): Npc | undefined {
  const type = level.npcTypes.get(placed.typeId)
  return type && makeItem('npcs', { ...traitsOf(type, traitKeysOf('npcs')), ...placed, id: npcId })
}

export interface Comings {
  /** By the NPC's id, with the time in seconds. */
  spawns: ReadonlyMap<string, Arrival & { at: number }>
  removals: ReadonlyMap<string, number>
}

const NOBODY: Comings = { spawns: new Map(), removals: new Map() }
/** A playtest is long, and the window asks on every frame. */
const known = new WeakMap<Playtest, Comings>()

export function comingsIn(scenario: Pick<Scenario, 'playtest'> | undefined): Comings {
  const playtest = scenario?.playtest
  if (!playtest) return NOBODY
  const { inputs } = playtest
  const comings = known.get(playtest) ?? {
    spawns: new Map(
      inputs.flatMap((each) => (each.type === 'spawn' ? [[each.arrival.npcId, { ...each.arrival, at: each.at }]] : [])),
    ),
    removals: new Map(inputs.flatMap((each) => (each.type === 'remove' ? [[each.npcId, each.at]] : []))),
  }
  known.set(playtest, comings)
  return comings
}

const casts = new WeakMap<Comings, { level: Level; cast: Level['npcs'] }>()

/** It is the same map until the level or the playtest changes. */
export function castOf(level: Level, scenario: Scenario | undefined): Level['npcs'] {
  const comings = comingsIn(scenario)
  if (comings.spawns.size === 0) return level.npcs
  const last = casts.get(comings)
  if (last?.level === level) return last.cast
  const spawned = [...comings.spawns.values()].flatMap(({ at: _at, ...arrival }) => authoredFor(level, arrival) ?? [])
  const cast = new Map([...spawned.map((npc) => [npc.id, npc] as const), ...level.npcs])
  casts.set(comings, { level, cast })
  return cast
}
