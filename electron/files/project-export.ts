import { EXPORT_SUFFIXES, type FolderExport } from '@shared/formats/export/target-list'
import type { Level } from '@shared/model/level'
import type { FileInUse, Loss } from '@shared/protocol/overwriting'
import { inFile, InputError } from '@shared/text/input-error'
import type { Message } from '@shared/text/message'
import { existsSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { diskError } from './disk'
import { findLosses } from './overwrite-guard'
import { levelFilesOf } from './project-files'
import { realPathOf } from './replace-file'
import { levelNameOf } from './working-copy'
import { errorsOf, exportFiles, writeExport } from './write-export'
import type { FileToWrite } from './write-together'

export interface ProjectExport {
  files: FileToWrite[]
  losses: Loss[]
  /** Each level by its path, with its errors. */
  levels: Map<string, Message[]>
}

/** Where a path leads once every link in it is followed, even if the last of it is yet to be made. */
export function realDestination(path: string): string {
  const parent = dirname(resolve(path))
  return existsSync(path) || parent === resolve(path) ? realPathOf(path) : join(realDestination(parent), basename(path))
}

/** An export folder may have come with the project, and a link in it could lead anywhere. */
function refuseOutside(folder: string, path: string): void {
  if (!realDestination(path).startsWith(join(realDestination(folder), sep)))
    throw diskError(path, new InputError('project.exportLeavesFolder'))
}

/** Prepares the exports of all of a project's levels, in the same subfolders as the levels. It writes nothing. */
export function prepareProjectExport(
  projectPath: string,
  targets: readonly FolderExport[],
  read: (path: string) => Level,
  inUse: FileInUse[] = [],
): ProjectExport {
  const all: ProjectExport = { files: [], losses: [], levels: new Map() }
  for (const path of levelFilesOf(projectPath)) {
    const level = read(path)
    const stem = join(relative(dirname(projectPath), dirname(path)), levelNameOf(path))
    for (const { target, folder, without } of targets) {
      const files = inFile(path, () =>
        exportFiles(level, target, join(folder, stem + EXPORT_SUFFIXES[target]), without),
      )
      const written = files.map((file) => file.path)
      for (const file of written) refuseOutside(folder, file)
      all.losses.push(...findLosses(written, [{ path, role: 'level' }, ...inUse]))
      all.files.push(...files)
    }
    all.levels.set(path, errorsOf(level))
  }
  return all
}

/** All or nothing, as with one level: if it fails, the folders that it made go too. */
export async function writeProjectExport({ files }: ProjectExport): Promise<void> {
  const made: string[] = []
  try {
    for (const folder of new Set(files.map(({ path }) => dirname(path)))) {
      const first = await mkdir(folder, { recursive: true }).catch((error) => Promise.reject(diskError(folder, error)))
      if (first) made.push(first)
    }
    await writeExport(files)
  } catch (error) {
    for (const folder of made) await rm(folder, { recursive: true, force: true })
    throw error
  }
}
