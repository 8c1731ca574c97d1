import { findProblems } from '@shared/analysis/problems/find'
import type { ExportTarget } from '@shared/formats/export/target-list'
import { exportLevel } from '@shared/formats/export/targets'
import type { Level } from '@shared/model/level'
import { Navigator } from '@shared/navigation/navigator'
import type { Message } from '@shared/text/message'
import { basename, dirname, join } from 'node:path'
import { writeTogether, type FileToWrite } from './write-together'

export const errorsOf = (level: Level): Message[] =>
  findProblems(new Navigator(level)).flatMap(({ severity, message }) => (severity === 'error' ? message : []))

/** The files of the level's export: the one at `path`, and then those beside it. */
export const exportFiles = (level: Level, target: ExportTarget, path: string): FileToWrite[] =>
  exportLevel(level, target, basename(path)).map(({ name, bytes }) => ({
    path: join(dirname(path), basename(name)),
    bytes,
  }))

/** The main file goes last, so that an engine which watches it finds the others in place. */
export const writeExport = (files: FileToWrite[]): Promise<void> => writeTogether(files.toReversed())
