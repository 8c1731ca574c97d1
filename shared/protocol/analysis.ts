import { z } from 'zod'
import { LIMITS } from '../model/limits'
import { cell, id, real } from '../model/schema/parts'

const period = { scenarioId: id.nullable(), seconds: real(0.05, LIMITS.seconds) }

export const analysisRequestSchema = z.object({ ...period, goalId: id.nullable() })
export type AnalysisRequest = z.infer<typeof analysisRequestSchema>

export const MOST_LOUDNESS = 200

export const layerRequestSchema = z.discriminatedUnion('from', [
  z.object({ from: z.literal('coverage'), ...period }),
  z.object({ from: z.literal('walls') }),
  z.object({ from: z.literal('noise'), cell, loudness: real(1, MOST_LOUDNESS) }),
])
export type LayerRequest = z.infer<typeof layerRequestSchema>

export interface AnalysisApi {
  /** Asks where to save a PNG, offering the level's name and `subject`. Gives the file's name, or null if declined. */
  saveImage(png: Uint8Array, subject: string): string | null
}
