import { toTicks } from '../behavior/ticks'
import type { Level } from '../model/level'
import { inPlaceFor, type Input } from '../model/scenario/playtest'
import type { Scenario } from '../model/schema'
import { Navigator } from '../navigation/navigator'
import { moveNpcs } from './movement/crowd'
import { recordedCode } from './scenario/answers'
import { applyInput } from './scenario/inputs'
import { takeHazardDamage } from './world/health'
import { expire, mapChanged } from './world/changes'
import { foldTick, traceHash } from './world/hash'
import { movePlayer } from './movement/player'
import { followScript } from './scenario/deeds'
import { perceive } from './senses/senses'
import { copyState, type WorldState } from './world/state'
import { think } from './brain/think'
import { FREE_PLAY, World } from './world/world'
import { runDoors } from './reactions/doors'
import { applyRaised } from './reactions/effects'
import { watchZones } from './reactions/zones'

export interface SimulationOptions {
  /** Leaves the player out, to record the patrols as they go undisturbed. */
  withoutPlayer?: boolean
  /** Called on each tick with the world as the NPCs' eyes meet it, which is before that tick's events. */
  onLook?: (world: World) => void
  /** Leaves tick 0 to be run by `decide`, or replaced by a saved state. */
  isHeld?: boolean
}

/** A run of a scenario, at tick 0 when made. The level's cells must not change under it: give it a clone if they may. */
export class Simulation extends World {
  private readonly eventsByTick = new Map<number, Input[]>()
  private readonly onLook: SimulationOptions['onLook']

  constructor(level: Level, scenario: Scenario | null = null, options: SimulationOptions = {}) {
    super(new Navigator(level), scenario ?? FREE_PLAY)
    this.onLook = options.onLook
    if (options.withoutPlayer) this.state.players = []
    const { events, playtest } = this.scenario
    for (const event of [...events, ...(playtest ? inPlaceFor(level, playtest).inputs : [])]) {
      const tick = toTicks(event.at)
      ;(this.eventsByTick.get(tick) ?? this.eventsByTick.set(tick, []).get(tick))?.push(event)
    }
    if (playtest) this.ownCode = recordedCode(this, playtest.answers)
    if (!options.isHeld) this.decide()
  }

  get tick(): number {
    return this.state.tick
  }

  /** Covers every tick up to and including this one. */
  get hash(): string {
    return traceHash(this.state)
  }

  step(): void {
    const { state } = this
    state.hash = foldTick(state)
    state.tick++
    this.marks = []
    expire(this)
    moveNpcs(this)
    for (const player of state.players) movePlayer(this, player)
    for (const npc of state.npcs) takeHazardDamage(this, npc)
    for (const player of state.players) takeHazardDamage(this, player)
    this.decide()
  }

  copyOfState(): WorldState {
    return copyState(this.state)
  }

  restore(state: WorldState): void {
    this.state = copyState(state)
    this.marks = []
    this.refreshMaps()
  }

  /** Events come last, so that one that is dropped in by hand after the tick replays as one of the scenario's. */
  decide(): void {
    const { npcs, players, tick } = this.state
    for (const player of players) followScript(this, player)
    watchZones(this)
    for (const npc of npcs) perceive(this, npc)
    this.onLook?.(this)
    for (const npc of npcs) think(this, npc)
    if (runDoors(this)) mapChanged(this)
    applyRaised(this)
    for (const event of this.eventsByTick.get(tick) ?? []) applyInput(this, event)
  }
}
