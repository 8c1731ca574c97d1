import { decodeText } from '@shared/model/file/decode'
import { LEVEL_EXTENSION, projectPathSchema } from '@shared/model/file/file-schema'
import type { ProjectFinder } from '@shared/model/file/inherited'
import { isRecord } from '@shared/model/file/migrations/migration'
import { readProject } from '@shared/model/file/project-file'
import { parseJson } from '@shared/model/file/text'
import type { Project } from '@shared/model/level'
import { LIMITS } from '@shared/model/limits'
import { PROJECT_EXTENSION } from '@shared/model/project/project'
import { inFile, InputError } from '@shared/text/input-error'
import type { Message } from '@shared/text/message'
import { lstatSync, readdirSync } from 'node:fs'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { diskError, readBytes, readStart } from './disk'
import { realPathOf } from './replace-file'

// A project has no list of its levels, which two people would both add to. They are the levels in its folder, at any
// depth, that name it. No link is followed, so nothing in a project can lead Picket out of that folder.

/** A project that lies at the top of a disk must not have Picket go through all of it. */
const MOST_ENTRIES = 200_000
const HEADING_BYTES = 2048

export const isProjectFile = (path: string): boolean => path.toLowerCase().endsWith(PROJECT_EXTENSION)
export const projectNameOf = (path: string): string => basename(path).slice(0, -PROJECT_EXTENSION.length)
export const slashed = (path: string): string => path.split(sep).join('/')

/** One name for the file however its folder was reached. */
export const projectIdentity = (path: string): string => join(realPathOf(dirname(resolve(path))), basename(path))

/** Where a level's `project` leads. */
export const projectPathOf = (levelPath: string, link: string): string => resolve(dirname(realPathOf(levelPath)), link)

/** What a level at this path would name the project by. Undefined if it would lie outside the project's folder. */
export function linkFrom(levelPath: string, projectPath: string): string | undefined {
  const folder = realPathOf(dirname(realPathOf(resolve(levelPath))))
  return projectPathSchema.safeParse(slashed(relative(folder, projectIdentity(projectPath)))).data
}

export function linkOrRefuse(levelPath: string, projectPath: string): string {
  const link = linkFrom(levelPath, projectPath)
  if (link) return link
  throw new InputError('project.outside', { name: basename(levelPath), folder: dirname(resolve(projectPath)) })
}

export function projectBytes(path: string): Uint8Array {
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
    throw diskError(path, new InputError('project.isLink'))
  return readBytes(path)
}

export const readProjectFile = (path: string, bytes = projectBytes(path)): Project =>
  inFile(path, () => readProject(decodeText(bytes)))

/** Whether it says that a level may be sound, but that its project is missing or cannot be read. */
export function isProjectFault({ key, params }: Message): boolean {
  const cause = params?.cause
  return key === 'project.unavailable' || (typeof cause === 'object' && isProjectFault(cause))
}

/** Finds the project of the level at `levelPath`, by default on the disk. */
export const projectFinderFor =
  (levelPath: string, read: (path: string) => Project = readProjectFile): ProjectFinder =>
  (link) => {
    try {
      return read(projectPathOf(levelPath, link))
    } catch (error) {
      throw error instanceof InputError ? new InputError('project.unavailable', { cause: error.detail }) : error
    }
  }

/** In order of their paths. Hidden files and folders are passed over, and so are `node_modules` and links. */
export function filesUnder(top: string, isWanted: (name: string) => boolean = () => true): string[] {
  const folders = [top]
  const files: string[] = []
  let count = 0
  for (const folder of folders) {
    let entries
    try {
      entries = readdirSync(folder, { withFileTypes: true })
    } catch (error) {
      throw diskError(folder, error)
    }
    if ((count += entries.length) > MOST_ENTRIES)
      throw new InputError('project.folderTooLarge', { limit: MOST_ENTRIES })
    for (const entry of entries.filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')) {
      if (entry.isDirectory()) folders.push(join(folder, entry.name))
      else if (entry.isFile() && isWanted(entry.name)) files.push(join(folder, entry.name))
    }
  }
  const { compare } = new Intl.Collator('en', { numeric: true })
  return files.sort((a, b) => compare(slashed(a), slashed(b)))
}

/** Every level file under the project's folder, whichever project it names. */
export function levelFilesNear(projectPath: string): string[] {
  const files = filesUnder(dirname(projectPath), (name) => name.toLowerCase().endsWith(LEVEL_EXTENSION))
  if (files.length > LIMITS.projectLevels)
    throw new InputError('project.tooManyLevels', { limit: LIMITS.projectLevels })
  return files
}

/** A quick guess, from where Picket writes the project's name. `belongsTo` gives the answer. */
export function headingNames(projectPath: string, levelPath: string): boolean {
  try {
    return readStart(levelPath, HEADING_BYTES)
      .toString()
      .includes(`"project": ${JSON.stringify(linkFrom(levelPath, projectPath))}`)
  } catch {
    return false
  }
}

/** A file that cannot be read counts as the project's, so that it is reported and not passed over. */
export function belongsTo(projectPath: string, levelPath: string): boolean {
  try {
    const json = parseJson(decodeText(readBytes(levelPath)))
    if (!isRecord(json) || json.formatVersion === 1 || typeof json.project !== 'string') return false
    const named = projectPathOf(levelPath, json.project)
    // One that names a project which is not there has most likely missed a renaming of this one.
    return projectIdentity(named) === projectIdentity(projectPath) || !lstatSync(named, { throwIfNoEntry: false })
  } catch {
    return true
  }
}

/** For a command, which needs the project to be readable and to have a level. */
export function levelFilesOf(projectPath: string): string[] {
  readProjectFile(projectPath)
  const paths = levelFilesNear(projectPath).filter((path) => belongsTo(projectPath, path))
  if (paths.length === 0) throw diskError(projectPath, new InputError('project.noLevels'))
  return paths
}
