import type { ExportTarget } from '../formats/export/target-list'
import type { ImportOptions } from '../formats/import/options'
import type { ReadChoices, Source } from '../formats/import/source'

export interface ExportChoice {
  target: ExportTarget
  path: string
  onSave: boolean
}

/** Import and export. No call takes a path: the main process holds those that the user picked. */
export interface ExchangeApi {
  /** Asks for a file, and then has the window show the import dialog. */
  pickImport(): void
  readImport(choices: ReadChoices): Source | null
  acceptImport(options: ImportOptions): void
  /** The file that the open level was imported from, as it is now. */
  readLevelSource(): Source | null
  lastExport(): ExportChoice | null
  pickExportPath(target: ExportTarget): string | null
  /** Exports to the place last picked for the target, and remembers it. False if nothing was written. */
  exportLevel(target: ExportTarget, onSave: boolean): boolean
}
