export type AnalysisApi = object
