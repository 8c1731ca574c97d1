import { toTicks } from '../behavior/ticks'
import type { Level } from '../model/level'
import type { Scenario } from '../model/schema'
import { Landmarks } from '../navigation/landmarks'
import { Navigator } from '../navigation/navigator'
import { FREE_PLAY } from '../simulation/world/world'
import { reportCover } from './cover/report'
import { suggestCover } from './cover/suggest'
import { measureCoverage, type Coverage } from './coverage'
import { asPart } from './progress'
import { DEFAULT_SECONDS, type Analysis } from './results'
import { findSneak, type SneakOptions } from './sneak/find'
import type { Sneak } from './sneak/result'
import { firstScene, type Scene } from './sneak/scene'

// Each of these yields its progress, from 0 to 1.

export interface AnalysisOptions extends SneakOptions {
  /** Gives the seed, the events, the NPCs' health and the player's start. The player's path in it is passed over. */
  scenario?: Scenario | null
  /** By default, the scenario's length. */
  seconds?: number | null
}

const watch = (level: Level, { scenario, seconds }: AnalysisOptions): Generator<number, Scene> =>
  firstScene(level, scenario ?? FREE_PLAY, Math.max(1, toTicks(seconds ?? scenario?.seconds ?? DEFAULT_SECONDS)))

export function* analyzeCoverage(level: Level, options: AnalysisOptions = {}): Generator<number, Coverage> {
  const { lookout, ground, horizon: ticks } = yield* asPart(0, 0.3, watch(level, options))
  return yield* asPart(0.3, 1, measureCoverage(lookout, ground.grid, ticks))
}

export function* analyzeSneak(level: Level, options: AnalysisOptions = {}): Generator<number, Sneak> {
  return yield* asPart(0.3, 1, findSneak(yield* asPart(0, 0.3, watch(level, options)), options))
}

export function* analyze(level: Level, options: AnalysisOptions = {}): Generator<number, Analysis> {
  const scene = yield* asPart(0, 0.15, watch(level, options))
  const { lookout, ground, horizon: ticks } = scene
  const coverage = yield* asPart(0.15, 0.45, measureCoverage(lookout, ground.grid, ticks))
  const sneak = yield* asPart(0.45, 0.8, findSneak(scene, options))
  const navigator = new Navigator(level, Landmarks)
  const points = yield* asPart(0.8, 0.97, reportCover(navigator, ticks))
  const suggestions = yield* asPart(0.97, 1, suggestCover(navigator))
  return { coverage, sneak, cover: { points, suggestions } }
}
