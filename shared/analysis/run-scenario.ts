import type { Level } from '../level/level'
import type { Scenario } from '../level/schema'
import type { ScenarioResult } from '../simulation/frame'
import { judgeScenario } from '../simulation/scenario-runner'

/** How the window and `picket test` run a scenario. It yields its progress, from 0 to 1. */
export const runScenario = (level: Level, scenario: Scenario): Generator<number, ScenarioResult> =>
  judgeScenario(level, scenario)
