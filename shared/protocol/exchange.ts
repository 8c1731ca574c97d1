import type { ExportTarget } from '../formats/export/target-list'
import type { ImportOptions } from '../formats/import/options'
import type { ReadChoices, Source } from '../formats/import/source'
import type { ProjectSettings } from '../model/project/settings'
import type { FileInUse, Loss } from './overwriting'

export interface ExportChoice {
  target: ExportTarget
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
  /** The errors that the level has. */
  /** Of every file of the export. */
  paths: string[]
  errorCount: number
}

/** Import and export. No call takes a path: the main process holds those that the user picked. */
export interface ExchangeApi {
  /** Asks for a file, and then has the window show the import dialog. */
  pickImport(): void
  readImport(choices: ReadChoices): Source | null
  /** With `projectRules`, the level is added to this window's project, and those become its import rules. */
  acceptImport(options: ImportOptions, projectRules: ProjectSettings['importRules'] | null): void
  /** The file that the open level was imported from, as it is now. */
  readLevelSource(): Source | null
  lastExport(): ExportChoice | null
  pickExportPath(target: ExportTarget): string | null
  /** Exports to the place last picked for the target, and remembers it. False if nothing was written. */
  exportLevel(target: ExportTarget, onSave: boolean): boolean
}
