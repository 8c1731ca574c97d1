import { toTicks } from '../behavior/ticks'
import type { Level } from '../model/level'
import type { Scenario } from '../model/schema'
import { InputError } from '../text/input-error'
import type { SneakExpectation } from '../simulation/scenario/expectations'
import type { ScenarioResult, Verdict } from '../simulation/frame'
import { judgeScenario } from '../simulation/scenario/runner'
import { analyzeSneak } from './analyze'
import { inSentences, sneakDetails, sneakHeadline, type SneakFailure } from './sneak/result'

/** These show neither that the level can be sneaked nor that it cannot. */
const UNDECIDED: (SneakFailure | null)[] = ['noStart', 'noGoal', 'unconfirmed']

function* judgeSneak(level: Level, scenario: Scenario, { type }: SneakExpectation): Generator<number, Verdict> {
  try {
    const sneak = yield* analyzeSneak(level, { scenario })
    const sentences = [sneakHeadline(sneak), ...(sneak.found ? [] : sneakDetails(sneak))]
    return {
      passed: !UNDECIDED.includes(sneak.failure) && sneak.found === (type === 'canSneak'),
      tick: toTicks(sneak.seconds),
      message: inSentences(sentences),
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { passed: false, tick: 0, message: error.detail }
  }
}

/** How the window and `picket test` run a scenario. It yields its progress, from 0 to 1. */
export const runScenario = (level: Level, scenario: Scenario): Generator<number, ScenarioResult> =>
  judgeScenario(level, scenario, judgeSneak)
