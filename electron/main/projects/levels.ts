import type { Size } from '@shared/grid/cell'
import { LEVEL_EXTENSION } from '@shared/model/file/file-schema'
import { numberedName } from '@shared/model/ids'
import type { Level } from '@shared/model/level'
import { newLevelIn } from '@shared/model/project/new-level'
import type { Settings } from '@shared/model/schema'
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { withRelativePaths } from '../../files/attachments'
import { fileNameFor, freePath } from '../../files/file-names'
import { readBytes, writeAtomically } from '../../files/disk'
import { levelBytes } from '../../files/level-text'
import { readOrigin } from '../../files/origin'
import { belongsTo, headingNames, levelFilesNear, linkOrRefuse } from '../../files/project-files'
import { realPathOf } from '../../files/replace-file'
import { levelNameOf } from '../../files/working-copy'
import { editorHolding } from '../open-windows'
import { settings as userSettings, t } from '../profile'
import { currentProject, openProjectFinder } from './membership'

/** Under a name that is free, so that nothing is replaced. Gives the path. */
export async function writeNewLevel(folder: string, name: string, make: (path: string) => Level): Promise<string> {
  for (;;) {
    const path = freePath(join(folder, fileNameFor(name)), LEVEL_EXTENSION)
    if (await writeAtomically(path, await levelBytes(make(path)), () => !existsSync(path))) return path
  }
}

export const addLevel = (
  projectPath: string,
  folder = dirname(projectPath),
  size: Size = { width: 48, height: 32 },
  settings: Partial<Settings> = {},
): Promise<string> =>
  writeNewLevel(folder, settings.name || t('project.newLevelName'), (path) =>
    newLevelIn(currentProject(projectPath), linkOrRefuse(path, projectPath), size, settings),
  )

/** The one of the project's levels that was last worked on, or else its first. */
export function levelToOpenFor(projectPath: string): string | undefined {
  // What is wrong with the project is said of the project, and not of some level.
  currentProject(projectPath)
  const near = levelFilesNear(realPathOf(projectPath))
  const recent = userSettings.values.recent.map(realPathOf).filter((path) => near.includes(path))
  return (
    [...recent, ...near].find((path) => headingNames(projectPath, path)) ??
    near.find((path) => belongsTo(projectPath, path))
  )
}

/** As it is in its window, if it is open. */
export function duplicateLevel(source: string): Promise<string> {
  const level =
    editorHolding(source)?.copy?.levelToKeep(source) ??
    readOrigin(source, readBytes(source), openProjectFinder(source)).level
  const { settings } = level
  const name = settings.name && numberedName(settings.name, [settings])
  return writeNewLevel(dirname(source), levelNameOf(source).replace(/-\d+$/, ''), (path) =>
    withRelativePaths({ ...level, settings: { ...settings, name } }, path),
  )
}
