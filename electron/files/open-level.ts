import { certainFormatOf } from '@shared/formats/import/formats'
import { FileContent } from '@shared/formats/import/reading/file-content'
import { holdsLevel } from '@shared/formats/import/reading/read-source'
import { readTextMap } from '@shared/formats/import/text-map/read'
import { WORLD_EXTENSION } from '@shared/formats/import/tiled/world'
import type { ImportFormat } from '@shared/formats/import/format'
import { decodeText } from '@shared/model/file/decode'
import { LEVEL_EXTENSION } from '@shared/model/file/file-schema'
import type { ProjectFinder } from '@shared/model/file/inherited'
import { readLevel, readPlainLevel, type LoadedLevel } from '@shared/model/file/read'
import { inFile, InputError } from '@shared/text/input-error'
import { readBytes } from './disk'
import { isPlaytest } from './open-playtest'
import { isProjectFile, projectFinderFor } from './project-files'

export interface OpenedLevel extends LoadedLevel {
  /** False for a map that was imported, which a save must not overwrite. */
  isNative: boolean
}

function foreignFormatOf(path: string, bytes: Uint8Array): ImportFormat | undefined {
  if (path.toLowerCase().endsWith(LEVEL_EXTENSION)) return undefined
  const content = new FileContent(path, bytes)
  return holdsLevel(content) ? undefined : certainFormatOf(content)
}

/** Whether the file is another editor's, whose layers someone has to choose among. */
export const needsImport = (path: string, bytes: Uint8Array): boolean =>
  path.toLowerCase().endsWith(`.${WORLD_EXTENSION}`) || foreignFormatOf(path, bytes)?.open === null

/** Reads a level, or a map that imports with no questions. */
export function openLevel(
  path: string,
  bytes: Uint8Array = readBytes(path),
  findProject: ProjectFinder = projectFinderFor(path),
  progress?: (share: number) => void,
): OpenedLevel {
  return inFile(path, () => {
    if (isProjectFile(path)) throw new InputError('project.notOneLevel')
    if (isPlaytest(path, bytes)) throw new InputError('playtest.notLevel')
    const format = foreignFormatOf(path, bytes)
    if (format?.open === null) throw new InputError('import.needsImport')
    const plain = !format && readPlainLevel(bytes, findProject, progress)
    if (plain) return { ...plain, isNative: true }
    const text = decodeText(bytes)
    if (!format && (/\.json$/i.test(path) || text.trimStart().startsWith('{')))
      return { ...readLevel(text, findProject), isNative: true }
    return { level: (format?.open ?? readTextMap)(text), warnings: [], isNative: false }
  })
}
