import { toTicks } from '../../behavior/ticks'
import { cellIndex, isOnMap } from '../../grid/cell'
import { byId, type Level } from '../../model/level'
import { cellsCovered } from '../../model/objects/area'
import type { Door, Scenario } from '../../model/schema'
import { LOW_WALL } from '../../perception/sight-grid'
import { cellsBeside } from '../beside'
import { groundOf, type Ground } from '../watch/ground'
import { Lookout } from '../watch/lookout'
import { record, type Prelude, type Recording } from '../watch/recording'
import { hidingPlacesOf, type PropSpot } from './prop-spots'

/** The world as the player has left it so far, and as it goes on if they touch nothing more. */
export interface Scene {
  lookout: Lookout
  ground: Ground
  /** The last tick on which the player may arrive. */
  horizon: number
  byLowWall: Uint8Array
  /** These two are by cell index. */
  doors: ReadonlyMap<number, Door>
  hidingPlaces: ReadonlyMap<number, PropSpot>
}

const doorsByCell = (level: Level): Scene['doors'] =>
  new Map(
    byId(level.doors).flatMap((door) =>
      cellsCovered(door).flatMap((cell) => (isOnMap(level, cell) ? [[cellIndex(level, cell), door] as const] : [])),
    ),
  )

export function* firstScene(level: Level, scenario: Scenario, horizon: number): Generator<number, Scene> {
  const recording = yield* record(level, scenario, horizon)
  const fixed = { horizon, byLowWall: cellsBeside(level, LOW_WALL), doors: doorsByCell(level) }
  return sceneOf(recording, fixed)
}

export function* sceneAfter(scene: Scene, prelude: Prelude): Generator<number, Scene> {
  const { level, scenario } = scene.lookout.recording
  const recording = yield* record(level, scenario, scene.horizon, prelude)
  return sceneOf(recording, scene)
}

function sceneOf(
  recording: Recording,
  { horizon, byLowWall, doors }: Pick<Scene, 'horizon' | 'byLowWall' | 'doors'>,
): Scene {
  const ground = groundOf(recording, horizon + toTicks(recording.level.settings.sneakMarginSeconds))
  const hidingPlaces = hidingPlacesOf(recording, ground)
  return { lookout: new Lookout(recording), ground, horizon, byLowWall, doors, hidingPlaces }
}

/** No NPC took notice of what the player did between the two, and none of it wears off. Its time did not matter, then. */
export function isUndisturbed(
  { lookout: { recording: before } }: Scene,
  { lookout: { recording: after } }: Scene,
): boolean {
  const changesAt = ({ sights }: Recording, tick: number): boolean => sights[tick] !== sights[tick - 1]
  for (let tick = after.from + 2; tick < after.length; tick++)
    if (changesAt(after, tick) && !changesAt(before, tick)) return false
  return (['x', 'y', 'facing'] as const).every((key) =>
    after[key].every((value, at) => Object.is(value, before[key][at])),
  )
}
