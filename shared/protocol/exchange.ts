import type { ExportForm, ExportTarget, OptionalPart } from '../formats/export/target-list'
import type { ImportOptions } from '../formats/import/options'
import type { ReadChoices, Rule, Source } from '../formats/import/source'
import type { Project } from '../model/level'
import type { Message } from '../text/message'
import type { FileInUse, Loss } from './overwriting'

export interface ExportChoice extends ExportForm {
  path: string
  onSave: boolean
}

export interface ExportRequest extends ExportChoice {
  inUse: FileInUse[]
  /** The protected files that the user has agreed to lose. */
  mayReplace: string[]
}

export interface ExportResult {
  /** False where one of the losses was not agreed to. */
  isWritten: boolean
  losses: Loss[]
  /** Of every file of the export. */
  paths: string[]
  /** The errors that the level has. */
  errorCount: number
}

export interface GameChoices {
  options: ImportOptions
  /** The project that the maps join, whose definitions rules may name. */
  project: Project | null
}

export interface GameRequest extends GameChoices {
  /** What holds the maps. A refresh also looks in those that the project's levels came from. */
  gamePath: string | null
  projectPath: string
  refreshes: boolean
  /** For the levels that are refreshed, beside their own. */
  rules: Rule[]
  /** The real paths of the levels that are left to their windows. */
  openLevels: string[]
  /** For the command: a warning names its alternatives, with the flags that take them. */
  namesFlags?: boolean
}

export interface GameEntry {
  name: string
  file: string | null
  status: 'added' | 'refreshed' | 'unchanged' | 'failed'
  /** For one that has failed, the cause. */
  warnings: Message[]
}

export interface GamePlan {
  project: Project
  /** The levels to write. */
  files: { path: string; text: string }[]
  entries: GameEntry[]
}

/** Import and export. No call takes a path: the main process holds those that the user picked. */
export interface ExchangeApi {
  /** Asks for a file, and then has the window show the import dialog. */
  pickImport(): void
  pickImportFolder(): void
  readImport(choices: ReadChoices): Source | null
  /** With `projectRules`, the level is added to this window's project, and those become its import rules. */
  acceptImport(options: ImportOptions, projectRules: ImportOptions | null): void
  /** What these choices leave in doubt about each map of what was picked. */
  checkGame(options: ImportOptions, intoOpenProject: boolean): GameEntry[] | null
  /** Imports all those maps. It asks where to put a new project. False if it was not done. */
  acceptGame(options: ImportOptions, intoOpenProject: boolean): boolean
  /** Ends an import of all the maps, if it has not yet begun to write. */
  cancelGame(): void
  /** Refreshes every level of this window's project, and imports the maps that its game has gained. */
  refreshProject(): void
  /** The file that the open level was imported from, as it is now. */
  readLevelSource(): Source | null
  lastExport(): ExportChoice | null
  pickExportPath(target: ExportTarget): string | null
  /** Exports to the place last picked for the target, and remembers it. False if nothing was written. */
  exportLevel(target: ExportTarget, onSave: boolean, without?: OptionalPart[]): boolean
}
