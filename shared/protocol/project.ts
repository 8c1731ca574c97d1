import type { Choice, Difference } from '../edit/project/gathering'
import type { Size } from '../grid/cell'
import type { Project } from '../model/level'
import type { Settings } from '../model/schema'
import type { Message } from '../text/message'

/** A scenario with an expectation that is not met: the first such. */
export interface Failure {
  scenarioId: string
  name: string
  tick: number
  message: Message
}

/** What a background look at one level has found. */
export interface LevelSummary {
  /** Its terrain and NPCs, as RGBA, at most 96 pixels a side. */
  thumbnail: Size & { pixels: Uint8Array }
  errors: number
  warnings: number
  /** How many scenarios have expectations, and which of them fail. */
  scenarios: number
  failures: Failure[]
  /** The keys of the project's parts that it uses. */
  uses: string[]
}

export interface ProjectLevel {
  /** From the project's folder, with forward slashes. */
  file: string
  name: string
  /** Null until it has first been looked at, or if it cannot be read. */
  summary: LevelSummary | null
  fault: Message | null
  /** It is waiting to be looked at, or is being looked at. */
  isStale: boolean
  /** The ids of the scenarios that passed with the project as it was saved, and fail with it as it is now. */
  broken: string[]
}

/** Levels that were picked to be brought into a project. A variant's `levels` are places in this list of names. */
export interface Gathered {
  levels: string[]
  differences: Difference[]
}

/** No call takes a path of the window's own: a level is named by its `file` in the project's list. */
export interface ProjectApi {
  /** Asks where to put a project with what a new level starts with, and opens its first level. */
  newProject(): void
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
}

/** What the main process tells a window of its level's project. */
export interface ProjectEvents {
  /** The project as it now is. `revision` is the last of this window's that it includes. */
  projectChanged(project: Project, revision: number): void
  /** The entries that differ from those last sent, the files of all in order, and that of this window's level. */
  projectLevelsChanged(changed: ProjectLevel[], files: string[], ownFile: string): void
  showMoment(scenarioId: string, tick: number): void
}
