import { analyze } from '@shared/analysis/analyze'
import { finish } from '@shared/navigation/slices'
import type { Job } from '@shared/protocol/jobs'

export const analysisJob: Job<'analysis'> = ({ scenarioId, ...options }, { level }, progress) =>
  finish(analyze(level, { scenario: level.scenarios.get(scenarioId ?? ''), ...options }), progress)
