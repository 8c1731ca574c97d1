import { runScenario } from '@shared/analysis/run-scenario'
import { byId, type Level } from '@shared/model/level'
import type { ScenarioResult } from '@shared/simulation/frame'
import { finish } from '@shared/navigation/slices'

export function run(level: Level, _input: unknown, progress: (share: number) => void): ScenarioResult[] {
  const scenarios = byId(level.scenarios).filter((scenario) => scenario.expectations.length > 0)
  return scenarios.map((scenario, index) =>
    finish(runScenario(level, scenario), (share) => progress((index + share) / scenarios.length)),
  )
}
