export const AnalysisPanel = (): null => null
