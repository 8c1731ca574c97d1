import type { ExportTarget } from '@shared/formats/export/target-list'
import { exportLevel } from '@shared/formats/export/targets'
import { LEVEL_EXTENSION } from '@shared/model/file/file-schema'
import type { Level } from '@shared/model/level'
import { InputError } from '@shared/text/input-error'
import { basename, dirname, join } from 'node:path'
import { diskError, writeAtomically } from './disk'

/** Writes the level's export beside `path`, each file atomically, and answers with their paths. */
export async function writeExport(level: Level, target: ExportTarget, path: string): Promise<string[]> {
  if (path.toLowerCase().endsWith(LEVEL_EXTENSION)) throw diskError(path, new InputError('exportFile.overLevel'))
  const files = exportLevel(level, target, basename(path))
  const paths = files.map(({ name }) => join(dirname(path), basename(name)))
  // The main file goes last, so that an engine which watches it finds the others in place.
  for (let index = files.length - 1; index >= 0; index--) await writeAtomically(paths[index], files[index].bytes)
  return paths
}
