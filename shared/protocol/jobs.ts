import type { Analysis } from '../analysis/results'
import type { ReadChoices, Source } from '../formats/import/source'
import type { Level, Project } from '../model/level'
import type { ScenarioResult } from '../simulation/frame'
import type { Message } from '../text/message'
import type { AnalysisRequest, LayerRequest, ReviewRequest, ReviewResult } from './analysis'
import type { ExportRequest, ExportResult, GameChoices, GameEntry, GamePlan, GameRequest } from './exchange'
import type { ProjectExportRequest, ProjectExportResult, SurveyRequest, SurveyResult } from './project'

/** A file that was read for editing. A map in another format has no `path`, so that a save cannot overwrite it. */
export interface FileReading {
  level: Level
  warnings: Message[]
  name: string
  sourceName: string | undefined
  readFrom: string | undefined
  path: string | null
  fingerprint: string | null
  isUnsaved: boolean
}

interface LevelCopy {
  level: Level
  revision: number
}

/** The long work that is done in background threads. `copy` is null for a job that needs no open level. */
interface Jobs {
  scenarios: { copy: LevelCopy; input: null; output: ScenarioResult[] }
  analysis: { copy: LevelCopy; input: AnalysisRequest; output: Analysis }
  review: { copy: null; input: ReviewRequest; output: ReviewResult }
  /** Gives the cells of a cost layer. */
  'derived-layer': { copy: LevelCopy; input: LayerRequest; output: Uint8Array }
  export: { copy: LevelCopy; input: ExportRequest; output: ExportResult }
  'export-project': { copy: null; input: ProjectExportRequest; output: ProjectExportResult }
  'read-source': { copy: null; input: { path: string; choices: ReadChoices }; output: Source }
  import: { copy: null; input: GameChoices & { path: string }; output: Level }
  'check-game': { copy: null; input: GameChoices & { path: string }; output: GameEntry[] }
  'plan-game': { copy: null; input: GameRequest; output: GamePlan }
  /** `projects` are those that are open, with their unsaved edits, by their paths. */
  open: { copy: null; input: { path: string; projects: Map<string, Project> }; output: FileReading }
  survey: { copy: null; input: SurveyRequest; output: SurveyResult }
}

export type JobName = keyof Jobs
export type JobCopy<Name extends JobName> = Jobs[Name]['copy']
export type JobInput<Name extends JobName> = Jobs[Name]['input']
export type JobOutput<Name extends JobName> = Jobs[Name]['output']

export type LevelFreeJobName = { [Name in JobName]: JobCopy<Name> extends null ? Name : never }[JobName]

/** Those that a window may start. The others touch files, so only the main process starts them. */
export const WINDOW_JOBS = ['scenarios', 'analysis', 'derived-layer'] as const satisfies JobName[]
export type WindowJobName = (typeof WINDOW_JOBS)[number]

/** What does a job's work, in `electron/worker/jobs/`. It reports the share done, from 0 to 1. */
export type Job<Name extends JobName> = (
  input: JobInput<Name>,
  copy: JobCopy<Name>,
  progress: (share: number) => void,
) => JobOutput<Name> | Promise<JobOutput<Name>>

export type JobOutcome<Name extends JobName> =
  | { status: 'done'; output: JobOutput<Name>; revision: number }
  | { status: 'failed'; cause: Message }
  | { status: 'cancelled' }

export interface JobsApi {
  /** Each name has a thread of its own. Starting a job cancels the one before it of that name. */
  runJob<Name extends WindowJobName>(name: Name, input: JobInput<Name>): JobOutcome<Name>
  cancelJob(name: WindowJobName): void
}

/** From the main process to a thread. */
export interface JobRequest<Name extends JobName> {
  name: Name
  input: JobInput<Name>
  copy: JobCopy<Name>
}

export type JobReply<Name extends JobName> =
  { type: 'progress'; share: number } | { type: 'done'; output: JobOutput<Name> } | { type: 'failed'; cause: Message }
