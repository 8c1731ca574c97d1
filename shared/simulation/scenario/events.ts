import type { Cell, Point } from '../../grid/cell'
import type { Effect, EffectType } from '../../model/effects'
import type { EventType, ScenarioEvent } from '../../model/scenario/events'
import { sendPlayer } from '../movement/player'
import { unit } from '../movement/right-of-way'
import { STILL } from '../movement/state'
import { applyEffect } from '../reactions/effects'
import { beginPlayerUse } from '../reactions/props'
import type { PlayerState } from '../world/state'
import type { World } from '../world/world'
import { takeDown, throwNoise } from './deeds'

type InputType = Exclude<EventType, EffectType>

/** The player leaves the scenario's path for good. */
export function takeOver(player: PlayerState, steer: Point): void {
  player.step = player.script.length
  player.trip = player.placedAt = null
  player.steer = steer
}

/** The events that are the player's doing. Every other is an effect. */
const INPUTS: { [Type in InputType]: (world: World, player: PlayerState, event: ScenarioEvent<Type>) => void } = {
  goTo(world, player, { cell }) {
    takeOver(player, STILL)
    sendPlayer(world, player, cell)
  },
  use: (world, player) => void beginPlayerUse(world, player),
  throw: (world, player, { cell }) => throwNoise(world, player, cell),
  takeDown,
  gait: (_, player, { gait }) => void (player.gait = gait),
  steer: (_, player, { dx, dy }) => takeOver(player, unit(dx, dy)),
}

const isInput = (event: ScenarioEvent): event is ScenarioEvent<InputType> => Object.hasOwn(INPUTS, event.type)

const applyInput = <Type extends InputType>(world: World, player: PlayerState, event: ScenarioEvent<Type>): void =>
  INPUTS[event.type](world, player, event)

/** An effect is the doing of the player numbered `by`. `here` is its place if it has no cell of its own. */
export function applyEvent(world: World, event: ScenarioEvent, by = 1, here: Cell | null = null): void {
  const player = world.state.players.find(({ number }) => number === (isInput(event) ? event.player : by)) ?? null
  if (isInput(event)) return void (player && player.health > 0 && applyInput(world, player, event))
  // An event has a cell where its effect has a place.
  const effect = { ...event, place: '@here' } as Effect
  applyEffect(world, effect, { actor: player, cell: 'cell' in event ? event.cell : here, name: world.scenario.name })
}
