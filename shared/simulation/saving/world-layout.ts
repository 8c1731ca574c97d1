import { BRANCHES } from '../../behavior/branches'
import { treeOf, type FlatNode } from '../../behavior/flat-tree'
import type { Memory } from '../../behavior/tree-state'
import type { Door } from '../../model/schema'
import type { Mark } from '../frame'
import { ACTIONS, CONDITIONS } from '../nodes'
import { authoredFor } from '../../model/scenario/cast'
import type { Cloud } from '../world/clouds'
import { spawnPlayers } from '../world/spawn'
import type { Hunt, NpcState, PlayerState, WorldState } from '../world/state'
import type { World } from '../world/world'
import { abilities, AGENT, cell, point, POINT, variables } from './agent-layout'
import {
  flag,
  listOf,
  mapOf,
  mapped,
  nullable,
  real,
  recordOf,
  setOf,
  text,
  unsaved,
  whole,
  word,
  type Reader,
  type Writer,
} from './codec'
import { Digest } from './digest'
import { npcLayout } from './npc-layout'

const players = listOf(
  recordOf<PlayerState>({
    number: whole,
    ...AGENT,
    body: recordOf<PlayerState['body']>({ profileId: unsaved(null), abilities, doorId: nullable(text) }),
    hiddenIn: nullable(text),
    script: unsaved([]),
    isOffPath: flag,
    placedAt: nullable(point),
    gait: word(),
    steer: point,
    step: whole,
    leavesAt: whole,
    nextFootstepAt: whole,
  }),
)

const switches = mapOf(text, flag)

const state = recordOf<WorldState>({
  tick: whole,
  npcs: listOf(npcLayout),
  players,
  absent: players,
  hunts: mapOf(
    text,
    recordOf<Hunt>({
      origin: cell,
      since: whole,
      region: mapOf(whole, whole),
      cleared: setOf(whole),
      checked: setOf(text),
    }),
  ),
  doorsOpen: switches,
  doorLocks: mapOf(text, word<Door['opensFor']>()),
  doorsDue: mapOf(text, whole),
  linksEnabled: switches,
  lampsEnabled: switches,
  propsEnabled: switches,
  propUses: mapOf(text, whole),
  zonesSpent: setOf(text),
  variables,
  influences: unsaved(new Map()),
  destroyed: listOf(cell),
  clouds: listOf(
    recordOf<Cloud>({
      ...POINT,
      serial: whole,
      type: word(),
      radius: real,
      endsAt: whole,
      cost: whole,
      damagePerSecond: real,
    }),
  ),
  cloudsMade: whole,
  noises: listOf(recordOf<WorldState['noises'][number]>({ ...POINT, loudness: real, tick: whole })),
  hash: cell,
})

/** What has happened on this tick. */
const marks = listOf(
  recordOf<Mark>({
    tick: whole,
    type: word(),
    npcId: nullable(text),
    subject: mapped<Mark['subject'], NonNullable<Mark['subject']> | null>(
      nullable(recordOf({ id: text, name: text })),
      (subject) => subject ?? null,
      (subject) => subject ?? undefined,
    ),
    player: mapped<number | undefined, number>(
      whole,
      (number) => number ?? 0,
      (number) => number || undefined,
    ),
    detail: unsaved(undefined),
  }),
)

const layout = recordOf<Pick<World, 'state' | 'marks'>>({ state, marks })

export const writeWorld = (out: Writer, world: World): void => layout.write(out, world)

/** Of all that the run remembers now. */
export function digestOf(world: World): string {
  const digest = new Digest()
  writeWorld(digest, world)
  return String(digest)
}

function memoryFrom(node: FlatNode, values: Memory): Memory {
  if (node.role === 'broken' || !Array.isArray(values)) return null
  const { memory } =
    node.role === 'branch' ? BRANCHES[node.type] : node.role === 'action' ? ACTIONS[node.type] : CONDITIONS[node.type]
  const valueLike = (first: unknown, value: number): unknown =>
    typeof first === 'boolean' ? value === 1 : first === null && value < 0 ? null : value
  return Object.fromEntries(
    Object.entries(memory ?? {}).map(([key, first], index) => [key, valueLike(first, values[index])]),
  )
}

function rejoin({ level }: World, npc: NpcState): void {
  const authored = npc.arrival ? authoredFor(level, npc.arrival) : level.npcs.get(npc.authored.id)
  if (!authored) throw new Error(`The save has the NPC “${npc.authored.id}”, which this level lacks.`)
  const { brain } = npc
  npc.authored = authored
  brain.tree = treeOf(level, authored)
  if (brain.tree.length !== brain.nodes.status.length)
    throw new Error(`The tree of “${authored.id}” has changed since the save.`)
  brain.nodes.memories = brain.tree.map((node) => memoryFrom(node, brain.nodes.memories[node.index]))
}

export function readWorld(input: Reader, world: World): void {
  Object.assign(world, layout.read(input))
  for (const npc of world.state.npcs) rejoin(world, npc)
  for (const { number, script } of spawnPlayers(world.level, world.scenario)) {
    for (const player of world.state.players) if (player.number === number) player.script = script
  }
  world.refreshMaps()
}
