import type { Analysis } from '../../analysis/results'
import type { Problem } from '../../analysis/problems/types'
import type { Difficulty } from '../../analysis/sneak/result'
import type { Level } from '../../model/level'
import type { ScenarioResult } from '../../simulation/frame'
import type { Language, Message } from '../../text/message'
import type { ArtPlacement, TileArt } from '../import/art'

// What a review page holds. The page's own code, in `review/`, reads it.

/** The pictures that lie under a level's map. */
export interface Backdrop {
  art: { tiles: TileArt; placement: ArtPlacement } | null
  reference: Uint8Array | null
}

export interface ReviewedLevel extends Backdrop {
  level: Level
  /** Null where the level is too large to analyse, which `fault` then says. */
  analysis: Analysis | null
  fault: Message | null
  problems: Problem[]
  results: ScenarioResult[]
}

/** A level at a glance, so that a project's page unpacks only the one that is looked at. */
export interface ReviewEntry {
  name: string
  difficulty: Difficulty | null
  passed: number
  failed: number
  errors: number
  warnings: number
}

export interface ReviewIndex {
  name: string
  isProject: boolean
  language: Language
  entries: ReviewEntry[]
}

/** The id of the element that holds the index, or a level by its place in that. */
export const partId = (part: 'index' | number): string => `part-${part}`
