import { analyze } from '@shared/analysis/analyze'
import type { Analysis } from '@shared/analysis/results'
import type { Level } from '@shared/model/level'
import { analysisRequestSchema } from '@shared/protocol/analysis'
import { finish } from '@shared/navigation/slices'

export function run(level: Level, input: unknown, progress: (share: number) => void): Analysis {
  const { scenarioId, seconds, goalId } = analysisRequestSchema.parse(input)
  return finish(analyze(level, { scenario: level.scenarios.get(scenarioId ?? ''), seconds, goalId }), progress)
}
