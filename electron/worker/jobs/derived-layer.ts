import { analyzeCoverage } from '@shared/analysis/analyze'
import { coverageLayer, noiseLayer, wallDistanceLayer } from '@shared/analysis/derived-layers'
import type { Level } from '@shared/model/level'
import { layerRequestSchema } from '@shared/protocol/analysis'
import { finish } from '@shared/navigation/slices'

export function run(level: Level, input: unknown, progress: (share: number) => void): Uint8Array {
  const request = layerRequestSchema.parse(input)
  if (request.from === 'walls') return wallDistanceLayer(level)
  if (request.from === 'noise') return noiseLayer(level, request.cell, request.loudness)
  const scenario = level.scenarios.get(request.scenarioId ?? '')
  return coverageLayer(finish(analyzeCoverage(level, { scenario, seconds: request.seconds }), progress))
}
