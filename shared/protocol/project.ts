import type { Difficulty } from '../analysis/sneak/result'
import type { Failure, LevelSummary } from '../analysis/summary'
import type { Choice, Difference } from '../edit/project/gathering'
import type { FolderExport } from '../formats/export/target-list'
import type { Size } from '../grid/cell'
import type { Level, Project } from '../model/level'
import type { Settings } from '../model/schema'
import type { Message } from '../text/message'
import type { ExportRequest, ExportResult } from './exchange'

export type { Failure, LevelSummary }

export interface ProjectLevel {
  /** From the project's folder, with forward slashes. */
  file: string
  name: string
  /** Null until it has first been looked at, or if it cannot be read. */
  summary: LevelSummary | null
  fault: Message | null
  /** It takes longer than the summary, and comes after those of all the levels. */
  difficulty?: Difficulty | null
  /** It is waiting to be looked at, or is being looked at. */
  isStale: boolean
  /** The ids of the scenarios that passed until the project was changed, and have failed since. */
  broken: string[]
}

export interface SurveyRequest {
  path: string
  projectPath: string
  /** The level as it is in its window; null to read its file. */
  level: Level | null
  project: Project
  /** A version of the project with which to try the failing scenarios too. */
  earlier: Project | null
  /** It asks for the difficulty in place of the summary. */
  measures?: boolean
}

export type SurveyResult =
  | { status: 'read'; summary: LevelSummary; passedEarlier: string[] }
  | { status: 'measured'; difficulty: Difficulty | null }
  | { status: 'unreadable'; fault: Message }
  /** It lies in the project's folder, but is not the project's. */
  | { status: 'foreign' }

export interface ProjectExportRequest extends Pick<ExportRequest, 'inUse' | 'mayReplace'> {
  projectPath: string
  project: Project
  /** The levels that are open, as they are in their windows, by their paths. */
  openLevels: Map<string, Level>
  targets: FolderExport[]
}

export interface ProjectExportResult extends Pick<ExportResult, 'isWritten' | 'losses'> {
  levelCount: number
  /** The levels that have errors. */
  faultyCount: number
}

/** Levels that were picked to be brought into a project. A variant's `levels` are places in this list of names. */
export interface Gathered {
  levels: string[]
  differences: Difference[]
}

/** No call takes a path of the window's own: a level is named by its `file` in the project's list. */
export interface ProjectApi {
  /** Asks where to put a project with what a new level starts with, and opens its first level. */
  newProject(size: Size, settings: Pick<Settings, 'name' | 'cellSize' | 'origin'>): void
  /** Asks for levels to make a new project from, or with `intoOpenProject` to add to this window's. */
  pickLevelsToGather(intoOpenProject: boolean): Gathered | null
  /** Does so, with a choice for each difference by its key. It asks where to put a new project. False if it was not done. */
  gatherLevels(choices: Record<string, Choice>): boolean
  /** With a moment, the level's window shows that tick of that scenario. */
  openProjectLevel(file: string, moment: Pick<Failure, 'scenarioId' | 'tick'> | null): void
  addProjectLevel(size: Size, settings: Pick<Settings, 'name' | 'cellSize' | 'origin'>): void
  duplicateProjectLevel(file: string): void
  /** The level keeps all that it uses, and is unsaved afterwards. */
  leaveProject(): void
  /** Asks for a folder to export to, and gives the way to it from the project's. */
  pickExportFolder(): string | null
  /** Exports every level for each of the project's targets. False if nothing was written. */
  exportProject(): boolean
}

/** What the main process tells a window of its level's project. */
export interface ProjectEvents {
  /** The project as it now is. `revision` is the last of this window's that it includes. */
  projectChanged(project: Project, revision: number): void
  /** The entries that differ from those last sent, the files of all in order, and that of this window's level. */
  projectLevelsChanged(changed: ProjectLevel[], files: string[], ownFile: string): void
  showProject(): void
  showMoment(scenarioId: string, tick: number): void
}
