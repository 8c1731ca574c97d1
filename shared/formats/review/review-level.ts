import { analyze } from '../../analysis/analyze'
import { findProblems } from '../../analysis/problems/find'
import { asPart } from '../../analysis/progress'
import { runScenario } from '../../analysis/run-scenario'
import { difficultyOf } from '../../analysis/summary'
import { byId, type Level } from '../../model/level'
import { hasVerdicts } from '../../model/scenario/scenario'
import { Navigator } from '../../navigation/navigator'
import type { ScenarioResult } from '../../simulation/frame'
import { InputError } from '../../text/input-error'
import type { Backdrop, ReviewedLevel, ReviewEntry } from './contents'

/** The page goes to other people, so it holds no path of the machine that wrote it, and no key that it has no use for. */
function forOthers(level: Level, { reference: image }: Backdrop): Level {
  const { settings } = level
  const reference = image && settings.reference && { ...settings.reference, path: 'reference' }
  return {
    ...level,
    project: null,
    unknownKeys: {},
    filedUnder: new Map(),
    settings: { ...settings, source: null, reference },
  }
}

function* analysisOf(level: Level, seconds?: number): Generator<number, Pick<ReviewedLevel, 'analysis' | 'fault'>> {
  try {
    return { analysis: yield* analyze(level, { seconds, measures: true }), fault: null }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { analysis: null, fault: error.detail }
  }
}

/** Analyses the level in free play, and runs its tests. */
export function* reviewLevel(level: Level, backdrop: Backdrop, seconds?: number): Generator<number, ReviewedLevel> {
  const analysed = yield* asPart(0, 0.5, analysisOf(level, seconds))
  const tests = byId(level.scenarios).filter(hasVerdicts)
  const results: ScenarioResult[] = []
  for (const [index, scenario] of tests.entries()) {
    const [from, to] = [index, index + 1].map((done) => 0.5 + done / tests.length / 2)
    results.push(yield* asPart(from, to, runScenario(level, scenario)))
  }
  const { art } = backdrop
  const images = art?.tiles.images.map((image) => ({ ...image, path: '' })) ?? []
  return {
    level: forOthers(level, backdrop),
    ...analysed,
    problems: findProblems(new Navigator(level)),
    results,
    reference: backdrop.reference,
    art: art && { ...art, tiles: { ...art.tiles, images } },
  }
}

export function entryOf(name: string, { analysis, problems, results }: ReviewedLevel): ReviewEntry {
  const tests = results.filter(({ expectations }) => expectations.length > 0)
  const [passed, errors] = [
    tests.filter((test) => test.passed).length,
    problems.filter(({ severity }) => severity === 'error').length,
  ]
  return {
    name,
    difficulty: analysis && difficultyOf(analysis.sneak),
    passed,
    failed: tests.length - passed,
    errors,
    warnings: problems.length - errors,
  }
}
