import { clampPoint, type Point } from '../../grid/cell'
import { compareIds } from '../../model/level'
import { authoredFor } from '../../model/scenario/cast'
import type { GameInput, Input } from '../../model/scenario/playtest'
import type { ScenarioEvent } from '../../model/schema'
import { radiusOf } from '../movement/bodies'
import { unit } from '../movement/right-of-way'
import { newCrowdState, STILL } from '../movement/state'
import { evict } from '../movement/walls'
import { hurt } from '../world/health'
import { spawnNpc, spawnPlayer } from '../world/spawn'
import { copyPlayer, isCamera, type Actor, type NpcState, type PlayerState } from '../world/state'
import type { World } from '../world/world'
import { applyEvent, takeOver } from './events'

// What a game does to a run. One that names someone who is not there does nothing, as a replay may find the level changed.

const npcOf = ({ state }: World, id: string): NpcState | undefined =>
  state.npcs.find(({ authored }) => authored.id === id)
const playerOf = ({ state }: World, player: number): PlayerState | undefined =>
  state.players.find(({ number }) => number === player)

/** A claim names its claimant by their place in the list, so none outlasts a change of the list. */
function setNpcs({ state }: World, npcs: NpcState[]): void {
  state.npcs = npcs.sort((a, b) => compareIds(a.authored, b.authored))
  for (const { crowd } of npcs) crowd.claim = crowd.urgency = null
}

function enter(world: World, number: number, place: Point): PlayerState {
  const { state } = world
  const before = state.absent.find((each) => each.number === number)
  const player = Object.assign(before ? copyPlayer(before) : spawnPlayer(world.level, number, [0, 0]), place)
  player.placedAt = player.hiddenIn = null
  state.absent = state.absent.filter((each) => each !== before)
  state.players = [...state.players, player].sort((a, b) => a.number - b.number)
  return player
}

function put(world: World, npc: NpcState, pose: Point & { facing: number | null }): void {
  Object.assign(npc, clampPoint(world.level, pose))
  npc.facing = pose.facing ?? npc.facing
  if (!isCamera(npc)) npc.body.walledIn = !evict(world.navigator.walls(npc.body), npc, radiusOf(world, npc))
}

function setHealth(world: World, actor: Actor | undefined, health: number): void {
  if (actor && health === 0) hurt(world, actor, 100)
  else if (actor) actor.health = health
}

type Inputs = { [Type in GameInput['type']]: Extract<GameInput, { type: Type }> }

const GAME_INPUTS: { [Type in keyof Inputs]: (world: World, input: Inputs[Type]) => void } = {
  raise: (world, { event, player, cell }) => applyEvent(world, event, player, cell),
  place(world, input) {
    const place = clampPoint(world.level, input)
    const player = playerOf(world, input.player) ?? enter(world, input.player, place)
    const placedAt = player.placedAt ?? { x: player.x, y: player.y }
    takeOver(player, STILL)
    Object.assign(player, place, { placedAt, gait: input.gait, transit: null })
  },
  head(world, { player: number, x, y }) {
    const player = playerOf(world, number)
    if (player) takeOver(player, unit(x, y))
  },
  leave(world, { player: number }) {
    const [{ state }, player] = [world, playerOf(world, number)]
    if (!player) return
    player.use = null
    state.absent = [...state.absent, player]
    state.players = state.players.filter((each) => each !== player)
  },
  spawn(world, { arrival }) {
    const authored = authoredFor(world.level, arrival)
    if (!authored || npcOf(world, authored.id)) return
    const npc = spawnNpc(world.navigator, world.scenario, authored)
    npc.arrival = arrival
    setNpcs(world, [...world.state.npcs, npc])
  },
  remove: (world, { npcId }) =>
    setNpcs(
      world,
      world.state.npcs.filter(({ authored }) => authored.id !== npcId),
    ),
  teleport(world, input) {
    const npc = npcOf(world, input.npcId)
    if (!npc) return
    put(world, npc, input)
    npc.trip = npc.transit = npc.refuge = npc.use = null
    npc.velocity = { x: 0, y: 0 }
    npc.crowd = newCrowdState(npc)
  },
  /** It keeps to its route from where it has got to, as one who has been pushed does. */
  report(world, input) {
    const npc = npcOf(world, input.npcId)
    if (!npc || npc.transit) return
    npc.crowd.jostled ||= npc.x !== input.x || npc.y !== input.y
    put(world, npc, input)
  },
  npcHealth(world, { npcId, health }) {
    const npc = npcOf(world, npcId)
    setHealth(world, npc, health)
    if (npc && health > 0) npc.isReported = false
  },
  playerHealth: (world, { player, health }) => setHealth(world, playerOf(world, player), health),
}

const isEvent = (input: Input): input is ScenarioEvent => !Object.hasOwn(GAME_INPUTS, input.type)
const applyGameInput = <Type extends keyof Inputs>(world: World, type: Type, input: Inputs[Type]): void =>
  GAME_INPUTS[type](world, input)

export const applyInput = (world: World, input: Input): void =>
  isEvent(input) ? applyEvent(world, input) : applyGameInput(world, input.type, input)
