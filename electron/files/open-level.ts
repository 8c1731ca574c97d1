import { isMovingAi, readMovingAi } from '@shared/formats/import/moving-ai/read'
import { readTextMap } from '@shared/formats/import/text-map/read'
import { readLevel, type LoadedLevel } from '@shared/model/file/read'
import { decodeLooseText, decodeText } from '@shared/model/file/decode'
import { inFile, InputError } from '@shared/text/input-error'
import { readBytes } from './disk'

export interface OpenedLevel extends LoadedLevel {
  /** False for a map that was imported, which a save must not overwrite. */
  isNative: boolean
}

/** Whether the file is another editor's, whose layers someone has to choose among. */
export function needsImport(path: string, bytes: Uint8Array): boolean {
  if (/\.(tm[xj]|ldtkl?|png|[ct]sv)$/i.test(path)) return true
  return /(?<!\.picket)\.json$/i.test(path) && /"(tilewidth|defaultGridSize)"\s*:/.test(decodeLooseText(bytes))
}

/** Reads a level, or a map that imports with no questions. */
export function openLevel(path: string, bytes: Uint8Array = readBytes(path)): OpenedLevel {
  return inFile(path, () => {
    if (needsImport(path, bytes)) throw new InputError('import.needsImport')
    const text = decodeText(bytes)
    if (/\.json$/i.test(path) || text.trimStart().startsWith('{')) return { ...readLevel(text), isNative: true }
    return { level: isMovingAi(text) ? readMovingAi(text) : readTextMap(text), warnings: [], isNative: false }
  })
}
