import { runScenario } from '@shared/analysis/run-scenario'
import { byId } from '@shared/model/level'
import { hasVerdicts } from '@shared/model/scenario/scenario'
import { finish } from '@shared/navigation/slices'
import type { Job } from '@shared/protocol/jobs'

export const scenariosJob: Job<'scenarios'> = (_input, { level }, progress) => {
  const scenarios = byId(level.scenarios).filter(hasVerdicts)
  return scenarios.map((scenario, index) =>
    finish(runScenario(level, scenario), (share) => progress((index + share) / scenarios.length)),
  )
}
