import { toSeconds, toTicks } from '../../behavior/ticks'
import { cosDegrees, sinDegrees } from '../../grid/angles'
import { byId, type Level } from '../../model/level'
import type { Npc, Prop, Scenario } from '../../model/schema'
import { InputError } from '../../text/input-error'
import type { Conditions } from '../../navigation/conditions'
import type { SightGrid } from '../../perception/sight-grid'
import { Simulation } from '../../simulation/simulation'
import type { World } from '../../simulation/world/world'
import { centreOf, distance } from '../../grid/cell'
import { LIMITS } from '../../model/limits'
import { REACH_CELLS, refusalOf, type Refusal } from '../../simulation/reactions/props'
import { spawnPlayer } from '../../simulation/world/spawn'
import type { PlayerState } from '../../simulation/world/state'
import { extend } from './spans'
import { declarationOfEvent } from '../../model/scenario/events'

/** NPCs times ticks, at 32 bytes each. */
const MOST_POSES = 8_000_000

/** How the NPCs go with no player about. The pose of NPC `n` on a tick is at `n * length + tick`. */
export interface Recording {
  level: Level
  scenario: Scenario
  /** In order of id. */
  npcs: Npc[]
  /** In ticks. */
  length: number
  /** NaN while the NPC sees nothing: it is down, in reserve, or inside a link. */
  x: Float64Array
  y: Float64Array
  facing: Float64Array
  aheadX: Float32Array
  aheadY: Float32Array
  /** By tick. Ticks between two events share one. */
  sights: SightGrid[]
  conditions: Conditions[]
  /** The tick on which the player left. Up to then, they did what an earlier part of a mission asks. */
  from: number
  /** As they were on that tick. */
  player: PlayerState
  /** The ids of the NPCs who were down by then. */
  down: ReadonlySet<string>
  /** For each prop that a mission may use, when they could if they were there, and what last stood against it. */
  uses: ReadonlyMap<string, { usable: number[]; refusal?: Refusal }>
}

/** What the player does before leaving the NPCs to themselves. */
export interface Prelude {
  playerPath: Scenario['playerPath']
  ticks: number
}

/** The scenario without anything that the player does in it. */
const withIdlePlayer = (scenario: Scenario): Scenario => ({
  ...scenario,
  playerPath: [],
  morePlayers: [],
  events: scenario.events.filter(({ type }) => !declarationOfEvent(type).drivesPlayer),
})

/** The hiding places and the objectives, with the props so near to those that the player might use one by mistake. */
function propsOfMission({ props, settings }: Level): Prop[] {
  const all = byId(props)
  const wanted = all.filter(({ id, hides }) => hides || settings.objectives.some(({ targetId }) => targetId === id))
  return all.filter(({ cell }) =>
    wanted.some((other) => distance(centreOf(cell), centreOf(other.cell)) <= 2 * REACH_CELLS),
  )
}

/** With the keys that the scenario gives at its very start. */
function firstPlayer(level: Level, scenario: Scenario): PlayerState {
  const isGiven = scenario.events.some(({ type }) => type === 'ability')
  return (isGiven ? new Simulation(level, scenario).state.players.at(0) : undefined) ?? spawnPlayer(level, 1, [0, 0])
}

/** It runs on past `horizon` for the widest margin that there can be. */
export function* record(
  level: Level,
  scenario: Scenario,
  horizon: number,
  prelude?: Prelude,
): Generator<number, Recording> {
  if (scenario.playtest) throw new InputError('playtest.noAnalysis')
  const npcs = byId(level.npcs)
  const lastTick = horizon + toTicks(LIMITS.margin)
  const length = lastTick + 1
  const poses = npcs.length * length
  if (npcs.length * (horizon + toTicks(level.settings.sneakMarginSeconds) + 1) > MOST_POSES) {
    const most = Math.floor(toSeconds(MOST_POSES / npcs.length) - level.settings.sneakMarginSeconds - 0.1)
    throw new InputError('analysis.tooLong', { npcs: npcs.length, seconds: most })
  }
  const props = propsOfMission(level)
  const recording: Recording = {
    level,
    scenario: withIdlePlayer(scenario),
    npcs,
    length,
    x: new Float64Array(poses),
    y: new Float64Array(poses),
    facing: new Float64Array(poses),
    aheadX: new Float32Array(poses),
    aheadY: new Float32Array(poses),
    sights: [],
    conditions: [],
    from: prelude?.ticks ?? 0,
    player: firstPlayer(level, withIdlePlayer(scenario)),
    down: new Set(),
    uses: new Map(props.map(({ id }) => [id, { usable: [] }])),
  }
  const onLook = ({ state, sight, navigator }: World): void => {
    recording.sights.push(sight)
    recording.conditions.push(navigator.conditions)
    state.npcs.forEach(({ x, y, facing, transit, health, inReserve }, npc) => {
      const at = npc * length + state.tick
      recording.x[at] = transit || health <= 0 || inReserve ? NaN : x
      recording.y[at] = y
      recording.facing[at] = facing
      recording.aheadX[at] = cosDegrees(facing)
      recording.aheadY[at] = sinDegrees(facing)
    })
  }
  const played = { ...recording.scenario, playerPath: prelude?.playerPath ?? [] }
  const simulation = new Simulation(level, played, { withoutPlayer: !prelude, onLook })
  for (const { state } = simulation; ; simulation.step()) {
    if (state.tick === recording.from) {
      recording.player = state.players.pop() ?? recording.player
      recording.down = new Set(simulation.bodies().map(({ authored }) => authored.id))
    }
    for (const prop of state.tick < recording.from ? [] : props) {
      const [use, refusal] = [recording.uses.get(prop.id), refusalOf(simulation, recording.player, prop)]
      if (use && refusal) use.refusal = refusal
      else if (use) extend(use.usable, state.tick, state.tick)
    }
    if (state.tick === lastTick) return recording
    yield state.tick / lastTick
  }
}
