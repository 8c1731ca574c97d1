import { toTicks } from '../../behavior/ticks'
import type { Level } from '../../model/level'
import { needsAnalysis, type Expectation, type TypeJudgedBy } from '../../model/scenario/expectations'
import type { Scenario } from '../../model/schema'
import { message } from '../../text/message'
import { judgeTick } from './expectations'
import type { ExpectationResult, ScenarioResult, Verdict } from '../frame'
import { Simulation } from '../simulation'

/** Judges what only the analysis can. It yields its own progress, from 0 to 1. */
export type AnalysisJudge<Type extends TypeJudgedBy<'analysis'> = TypeJudgedBy<'analysis'>> = (
  level: Level,
  scenario: Scenario,
  expectation: Expectation<Type>,
) => Generator<number, Verdict>

/** `playtestHash` is the hash on the last tick of the scenario's playtest, if it has one and runs that far. */
type Judged = ScenarioResult & { playtestHash?: string }

/** Plays a scenario to its end and judges it. After each tick it yields its progress, from 0 to 1. */
export function* judgeScenario(
  level: Level,
  scenario: Scenario,
  judgeByAnalysis?: AnalysisJudge,
): Generator<number, Judged> {
  const { expectations } = scenario
  const simulation = new Simulation(level, scenario)
  const ticks = toTicks(scenario.seconds)
  const parts = 1 + expectations.filter(needsAnalysis).length
  const verdicts: (Verdict | undefined)[] = []
  let playtestHash: string | undefined
  for (;;) {
    if (simulation.tick === scenario.playtest?.ticks) playtestHash = simulation.hash
    const isLast = simulation.tick >= ticks
    expectations.forEach((expectation, index) => {
      if (!needsAnalysis(expectation)) verdicts[index] ??= judgeTick(simulation, expectation, isLast)
    })
    if (isLast) break
    simulation.step()
    yield simulation.tick / ticks / parts
  }

  const results: ExpectationResult[] = []
  let partsDone = 1
  for (const [index, expectation] of expectations.entries()) {
    if (needsAnalysis(expectation) && judgeByAnalysis) {
      const slices = judgeByAnalysis(level, scenario, expectation)
      let slice = slices.next()
      for (; !slice.done; slice = slices.next()) yield (partsDone + slice.value) / parts
      verdicts[index] = slice.value
      partsDone++
    }
    const verdict = verdicts[index] ?? { passed: false, tick: 0, message: message('verdict.noJudge') }
    results.push({ index, type: expectation.type, ...verdict })
  }
  const passed = results.every((result) => result.passed)
  return { scenarioId: scenario.id, passed, ticks, hash: simulation.hash, expectations: results, playtestHash }
}
