import type { Painter } from '../pen'

export const paintAnalysisMap: Painter = () => undefined
export const paintAnalysisMarks: Painter = () => undefined
