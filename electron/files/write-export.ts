import { findProblems } from '@shared/analysis/problems/find'
import type { ExportTarget, OptionalPart } from '@shared/formats/export/target-list'
import { exportLevel } from '@shared/formats/export/targets'
import type { Level } from '@shared/model/level'
import { Navigator } from '@shared/navigation/navigator'
import type { Message } from '@shared/text/message'
import { basename, dirname, join } from 'node:path'
import { removeLeftovers } from './replace-file'
import { writeTogether, type FileToWrite } from './write-together'

export const errorsOf = (level: Level): Message[] =>
  findProblems(new Navigator(level)).flatMap(({ severity, message }) => (severity === 'error' ? message : []))

/** The files of the level's export: the one at `path`, and then those beside it. */
export const exportFiles = (
  level: Level,
  target: ExportTarget,
  path: string,
  without?: OptionalPart[],
): FileToWrite[] =>
  exportLevel(level, target, basename(path), without).map(({ name, chunks }) => ({
    path: join(dirname(path), basename(name)),
    bytes: chunks,
  }))

/** The main file goes last, so that an engine which watches it finds the others in place. */
export async function writeExport(files: FileToWrite[]): Promise<void> {
  await writeTogether(files.toReversed())
  // A large export takes long enough to be interrupted.
  for (const { path } of files) await removeLeftovers(path)
}
