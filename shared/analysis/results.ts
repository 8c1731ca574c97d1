import type { CoverReport, CoverSuggestion } from './cover/result'
import type { Coverage } from './coverage'
import type { Sneak } from './sneak/result'

/** How long is analysed where no scenario gives a length. */
export const DEFAULT_SECONDS = 120

/** Plain data, which survives a structured clone. */
export interface Analysis {
  coverage: Coverage
  sneak: Sneak
  cover: { points: CoverReport[]; suggestions: CoverSuggestion[] }
}
