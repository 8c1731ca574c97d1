import { toTicks } from '../../behavior/ticks'
import { cellIndex, centreOf, isOnMap, type Point } from '../../grid/cell'
import type { EventType, ScenarioEvent } from '../../model/scenario/events'
import { sendPlayer } from '../movement/player'
import { unit } from '../movement/right-of-way'
import { STILL } from '../movement/state'
import { makeNoise } from '../senses/senses'
import { mapChanged } from '../world/changes'
import { hurt } from '../world/health'
import type { PlayerState } from '../world/state'
import type { World } from '../world/world'

interface Effect<Type extends EventType> {
  /** The preview at rest applies it. One that alters routes must not, as the navigator there is the editor's. */
  showsAtRest?: boolean
  /** An event that names nothing in the level does nothing. */
  apply(world: World, event: ScenarioEvent<Type>): void
}

function addCloud({ state }: World, event: ScenarioEvent<'smoke' | 'hazard'>, cost = 0, damagePerSecond = 0): void {
  const { type, cell, radius, seconds } = event
  const endsAt = state.tick + toTicks(seconds)
  const cloud = { ...centreOf(cell), serial: ++state.cloudsMade, type, radius, endsAt, cost, damagePerSecond }
  state.clouds = [...state.clouds, cloud]
}

function markMapChange(world: World, type: EventType): void {
  world.mark(type)
  mapChanged(world)
}

/** The player leaves the scenario's path for good. */
function takeOver(player: PlayerState, steer: Point): void {
  player.step = Infinity
  player.trip = null
  player.steer = steer
}

/** What each event does. Its fields are declared in `model/scenario/events.ts`. */
export const EFFECTS: { [Type in EventType]: Effect<Type> } = {
  noise: {
    showsAtRest: true,
    apply(world, { cell, loudness }) {
      world.mark('noise')
      makeNoise(world, cell, loudness)
    },
  },
  smoke: {
    showsAtRest: true,
    apply(world, event) {
      addCloud(world, event)
      world.refreshSight()
      world.mark('smoke')
    },
  },
  hazard: {
    apply(world, event) {
      addCloud(world, event, event.cost, event.damagePerSecond)
      markMapChange(world, 'hazard')
    },
  },
  destroy: {
    apply(world, { cell }) {
      const { state, level, navigator } = world
      if (!isOnMap(level, cell) || !navigator.terrainAt(cellIndex(level, cell)).destructible) return
      state.destroyed = [...state.destroyed, cell]
      markMapChange(world, 'destroy')
    },
  },
  damage: {
    showsAtRest: true,
    apply(world, { npcId, amount }) {
      const npc = world.state.npcs.find(({ authored }) => authored.id === npcId)
      if (!npc) return
      hurt(npc, amount)
      world.mark('damage', npc)
    },
  },
  door: {
    apply(world, { doorId, open }) {
      if (!world.level.doors.has(doorId)) return
      world.state.doorsOpen = new Map(world.state.doorsOpen).set(doorId, open)
      markMapChange(world, 'door')
    },
  },
  link: {
    apply(world, { linkId, enabled }) {
      if (!world.level.links.has(linkId)) return
      world.state.linksEnabled = new Map(world.state.linksEnabled).set(linkId, enabled)
      markMapChange(world, 'link')
    },
  },
  goTo: {
    apply(world, { cell }) {
      const { player } = world.state
      if (!player) return
      takeOver(player, STILL)
      sendPlayer(world, player, cell)
    },
  },
  gait: {
    showsAtRest: true,
    apply({ state: { player } }, { gait }) {
      if (player) player.gait = gait
    },
  },
  steer: {
    apply({ state: { player } }, { dx, dy }) {
      if (player) takeOver(player, unit(dx, dy))
    },
  },
}

export const applyEvent = <Type extends EventType>(world: World, event: ScenarioEvent<Type>): void =>
  EFFECTS[event.type].apply(world, event)
