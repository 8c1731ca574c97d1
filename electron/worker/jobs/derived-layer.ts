import { analyzeCoverage } from '@shared/analysis/analyze'
import { coverageLayer, noiseLayer, wallDistanceLayer } from '@shared/analysis/derived-layers'
import { finish } from '@shared/navigation/slices'
import type { Job } from '@shared/protocol/jobs'

export const derivedLayerJob: Job<'derived-layer'> = (request, { level }, progress) => {
  if (request.from === 'walls') return wallDistanceLayer(level)
  if (request.from === 'noise') return noiseLayer(level, request.cell, request.loudness)
  const scenario = level.scenarios.get(request.scenarioId ?? '')
  return coverageLayer(finish(analyzeCoverage(level, { scenario, seconds: request.seconds }), progress))
}
