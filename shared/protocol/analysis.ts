import { z } from 'zod'
import type { ReviewEntry } from '../formats/review/contents'
import type { PageCode } from '../formats/review/page'
import type { Level, Project } from '../model/level'
import type { Language, Message } from '../text/message'
import { LIMITS } from '../model/limits'
import { cell, id, real } from '../model/schema/parts'

const period = { scenarioId: id.nullable(), seconds: real(0.05, LIMITS.seconds) }

export const analysisRequestSchema = z.object({ ...period, goalId: id.nullable(), measures: z.boolean().optional() })
export type AnalysisRequest = z.infer<typeof analysisRequestSchema>

export const MOST_LOUDNESS = 200

export const layerRequestSchema = z.discriminatedUnion('from', [
  z.object({ from: z.literal('coverage'), ...period }),
  z.object({ from: z.literal('walls') }),
  z.object({ from: z.literal('noise'), cell, loudness: real(1, MOST_LOUDNESS) }),
])
export type LayerRequest = z.infer<typeof layerRequestSchema>

export interface ReviewChoices {
  code: PageCode
  /** Null for the page of one level. */
  projectName: string | null
  language: Language
  seconds?: number
}

export interface ReviewRequest extends ReviewChoices {
  project: { path: string; shared: Project } | null
  /** By path, as they are in their windows. With no project, these are all that there are. */
  openLevels: ReadonlyMap<string, Level>
}

export interface ReviewResult {
  html: string
  entries: ReviewEntry[]
  warnings: Message[]
}

export interface AnalysisApi {
  /** Asks where to save the review page of the level or of its project, and writes it. Gives the file's name, or null. */
  saveReview(ofProject: boolean, language: Language): string | null
  cancelReview(): void
  /** Asks where to save a PNG, offering the level's name and `subject`. Gives the file's name, or null if declined. */
  saveImage(png: Uint8Array, subject: string): string | null
}
