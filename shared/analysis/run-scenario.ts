import { toTicks } from '../behavior/ticks'
import type { Level } from '../model/level'
import type { Expectation, TypeJudgedBy } from '../model/scenario/expectations'
import type { Scenario } from '../model/schema'
import { InputError } from '../text/input-error'
import type { ScenarioResult, Verdict } from '../simulation/frame'
import { judgeScenario, type AnalysisJudge } from '../simulation/scenario/runner'
import { analyzeSneak, type AnalysisOptions } from './analyze'
import { missingNeed } from './missing-needs'
import { matchOf } from './playtest-match'
import type { Sneak, SneakFailure } from './sneak/result'
import { describeDifficulty, inSentences, sneakDetails, sneakHeadline } from './sneak/wording'
import { message } from '../text/message'

/** These show neither that the level can be sneaked nor that it cannot. */
const UNDECIDED: (SneakFailure | null)[] = ['noStart', 'noGoal', 'noTarget', 'unconfirmed']

function* judgeSneak(
  level: Level,
  options: AnalysisOptions,
  verdictOn: (sneak: Sneak) => Verdict,
): Generator<number, Verdict> {
  try {
    return verdictOn(yield* analyzeSneak(level, options))
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { passed: false, tick: 0, message: error.detail }
  }
}

const routeVerdict = (sneak: Sneak, shouldBeFound: boolean): Verdict => ({
  passed: !UNDECIDED.includes(sneak.failure) && sneak.found === shouldBeFound,
  tick: toTicks(sneak.seconds),
  message: inSentences([sneakHeadline(sneak), ...(sneak.found ? [] : sneakDetails(sneak))]),
})

function marginVerdict(sneak: Sneak, { least, most }: Expectation<'marginWithin'>): Verdict {
  const { widestMargin, setBy } = sneak
  if (widestMargin === null) return routeVerdict(sneak, true)
  const miss = widestMargin < least ? 'margin.tooHard' : widestMargin > most ? 'margin.tooEasy' : undefined
  const sentences = [...describeDifficulty(sneak), ...(miss ? [message(miss, { least, most })] : [])]
  return { passed: !miss, tick: toTicks(setBy?.at ?? 0), message: inSentences(sentences) }
}

type AnalysisType = TypeJudgedBy<'analysis'>

const JUDGES: { [Type in AnalysisType]: AnalysisJudge<Type> } = {
  canSneak: (level, scenario) => judgeSneak(level, { scenario }, (sneak) => routeVerdict(sneak, true)),
  cannotSneak: (level, scenario) => judgeSneak(level, { scenario }, (sneak) => routeVerdict(sneak, false)),
  marginWithin: (level, scenario, range) =>
    judgeSneak(level, { scenario, measures: true }, (sneak) => marginVerdict(sneak, range)),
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
