import { toSeconds } from '../../behavior/ticks'
import { cosDegrees, sinDegrees } from '../../grid/angles'
import { byId, type Level } from '../../model/level'
import type { Npc, Scenario } from '../../model/schema'
import { InputError } from '../../text/input-error'
import type { Conditions } from '../../navigation/conditions'
import type { SightGrid } from '../../perception/sight-grid'
import { Simulation } from '../../simulation/simulation'
import type { World } from '../../simulation/world/world'
import { isDriving } from '../sneak/driving'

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
}

/** The scenario without anything that the player does in it. */
const withIdlePlayer = (scenario: Scenario): Scenario => ({
  ...scenario,
  playerPath: [],
  morePlayers: [],
  events: scenario.events.filter((event) => !isDriving(event)),
})

export function* record(level: Level, scenario: Scenario, lastTick: number): Generator<number, Recording> {
  if (scenario.playtest) throw new InputError('playtest.noAnalysis')
  const npcs = byId(level.npcs)
  const length = lastTick + 1
  const poses = npcs.length * length
  if (poses > MOST_POSES) {
    const most = Math.floor(toSeconds(MOST_POSES / npcs.length) - level.settings.sneakMarginSeconds - 0.1)
    throw new InputError('analysis.tooLong', { npcs: npcs.length, seconds: most })
  }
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
  const simulation = new Simulation(level, recording.scenario, { withoutPlayer: true, onLook })
  while (simulation.tick < lastTick) {
    simulation.step()
    yield simulation.tick / lastTick
  }
  return recording
}
