import { toTicks } from '../behavior/ticks'
import type { Level } from '../model/level'
import type { Expectation, TypeJudgedBy } from '../model/scenario/expectations'
import type { Scenario } from '../model/schema'
import { InputError } from '../text/input-error'
import type { ScenarioResult, Verdict } from '../simulation/frame'
import { judgeScenario, type AnalysisJudge } from '../simulation/scenario/runner'
import { analyzeSneak } from './analyze'
import { missingNeed } from './missing-needs'
import { matchOf } from './playtest-match'
import { inSentences, sneakDetails, sneakHeadline, type SneakFailure } from './sneak/result'

/** These show neither that the level can be sneaked nor that it cannot. */
const UNDECIDED: (SneakFailure | null)[] = ['noStart', 'noGoal', 'unconfirmed']

function* judgeSneak(level: Level, scenario: Scenario, shouldBeFound: boolean): Generator<number, Verdict> {
  try {
    const sneak = yield* analyzeSneak(level, { scenario })
    const sentences = [sneakHeadline(sneak), ...(sneak.found ? [] : sneakDetails(sneak))]
    return {
      passed: !UNDECIDED.includes(sneak.failure) && sneak.found === shouldBeFound,
      tick: toTicks(sneak.seconds),
      message: inSentences(sentences),
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { passed: false, tick: 0, message: error.detail }
  }
}

type AnalysisType = TypeJudgedBy<'analysis'>

const JUDGES: { [Type in AnalysisType]: AnalysisJudge<Type> } = {
  canSneak: (level, scenario) => judgeSneak(level, scenario, true),
  cannotSneak: (level, scenario) => judgeSneak(level, scenario, false),
}

const judge = <Type extends AnalysisType>(
  level: Level,
  scenario: Scenario,
  expectation: Expectation<Type>,
): Generator<number, Verdict> => JUDGES[expectation.type](level, scenario, expectation)

/** How the window and `picket test` run a scenario. It yields its progress, from 0 to 1. */
export function* runScenario(level: Level, scenario: Scenario): Generator<number, ScenarioResult> {
  const { playtestHash, ...result } = yield* judgeScenario(level, scenario, judge)
  const expectations = result.expectations.map((judged) => {
    const missing = missingNeed(level, scenario, scenario.expectations[judged.index])
    return missing ? { ...judged, passed: false, tick: 0, message: missing } : judged
  })
  const playtest = scenario.playtest && matchOf(level, scenario.playtest, playtestHash)
  return { ...result, passed: expectations.every(({ passed }) => passed), expectations, playtest }
}
