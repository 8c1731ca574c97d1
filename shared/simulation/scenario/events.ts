import { TICKS_PER_SECOND, toTicks } from '../../behavior/ticks'
import { cellIndex, cellOf, centreOf, EPSILON, isOnMap } from '../../grid/cell'
import type { ScenarioEvent } from '../../model/schema'
import { reroutePlayer, sendPlayer } from '../movement/player'
import { unit } from '../movement/right-of-way'
import { makeNoise, NOISE_TICKS } from '../senses/senses'
import { STILL, type NpcState } from '../world/state'
import { reactToMap } from '../movement/planning'
import { cloudCovers, type World } from '../world/world'

type EventOf<Type> = Extract<ScenarioEvent, { type: Type }>

/** Those whom a change of the map affects react at once. */
export function mapChanged(world: World): void {
  world.refreshMaps()
  for (const npc of world.state.npcs) reactToMap(world, npc)
  if (world.state.player) reroutePlayer(world, world.state.player)
}

function hurt(npc: NpcState, amount: number): void {
  npc.health = npc.health - amount > EPSILON ? npc.health - amount : 0
}

function addCloud({ state }: World, event: EventOf<'smoke' | 'hazard'>): void {
  const { cost, damagePerSecond } = event.type === 'hazard' ? event : { cost: 0, damagePerSecond: 0 }
  const { type, cell, radius, seconds } = event
  const endsAt = state.tick + toTicks(seconds)
  const cloud = { ...centreOf(cell), serial: ++state.cloudsMade, type, radius, endsAt, cost, damagePerSecond }
  state.clouds = [...state.clouds, cloud]
}

function drivePlayer(world: World, event: EventOf<'steer' | 'goTo' | 'gait'>): void {
  const { player } = world.state
  if (!player) return
  if (event.type === 'gait') {
    player.gait = event.gait
    return
  }
  player.step = Infinity
  player.trip = null
  player.steer = event.type === 'steer' ? unit(event.dx, event.dy) : STILL
  if (event.type === 'goTo') sendPlayer(world, player, event.cell)
}

/** An event that names nothing in the level, or a wall that cannot be destroyed, does nothing. */
export function applyEvent(world: World, event: ScenarioEvent): void {
  const { state, level, navigator } = world
  switch (event.type) {
    case 'door':
      if (!level.doors.has(event.doorId)) return
      state.doorsOpen = new Map(state.doorsOpen).set(event.doorId, event.open)
      break
    case 'link':
      if (!level.links.has(event.linkId)) return
      state.linksEnabled = new Map(state.linksEnabled).set(event.linkId, event.enabled)
      break
    case 'destroy':
      if (!isOnMap(level, event.cell) || !navigator.terrainAt(cellIndex(level, event.cell)).destructible) return
      state.destroyed = [...state.destroyed, event.cell]
      break
    case 'hazard':
      addCloud(world, event)
      break
    case 'smoke':
      addCloud(world, event)
      world.refreshSight()
      return world.mark('smoke')
    case 'noise':
      world.mark('noise')
      return makeNoise(world, event.cell, event.loudness)
    case 'damage': {
      const npc = state.npcs.find(({ authored }) => authored.id === event.npcId)
      if (!npc) return
      hurt(npc, event.amount)
      return world.mark('damage', npc)
    }
    default:
      return drivePlayer(world, event)
  }
  world.mark(event.type)
  mapChanged(world)
}

/** Clears the clouds and noises whose time is up. */
export function expire(world: World): void {
  const { state } = world
  if (state.noises.length > 0) state.noises = state.noises.filter(({ tick }) => state.tick - tick < NOISE_TICKS)
  const ended = state.clouds.filter((cloud) => cloud.endsAt <= state.tick)
  if (ended.length === 0) return
  state.clouds = state.clouds.filter((cloud) => cloud.endsAt > state.tick)
  if (ended.some((cloud) => cloud.type === 'hazard')) mapChanged(world)
  else world.refreshSight()
}

/** One tick of harm from the terrain and from hazard clouds. */
export function suffer({ navigator, state, level }: World, npc: NpcState): void {
  if (npc.transit) return
  let { damagePerSecond } = navigator.terrainAt(cellIndex(level, cellOf(npc)))
  for (const cloud of state.clouds) if (cloudCovers(cloud, npc)) damagePerSecond += cloud.damagePerSecond
  if (damagePerSecond > 0) hurt(npc, damagePerSecond / TICKS_PER_SECOND)
}
