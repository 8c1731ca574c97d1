import { reactToMap } from '../movement/planning'
import { reroutePlayer } from '../movement/player'
import { NOISE_TICKS } from '../senses/senses'
import type { World } from './world'

/** Those whom a change of the map affects react at once. */
export function mapChanged(world: World): void {
  world.refreshMaps()
  for (const npc of world.state.npcs) reactToMap(world, npc)
  for (const player of world.state.players) reroutePlayer(world, player)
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
