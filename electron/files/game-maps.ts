import { isPicketExport } from '@shared/formats/export/earlier-export'
import { certainFormatOf, IMPORT_FORMATS } from '@shared/formats/import/formats'
import { FileContent } from '@shared/formats/import/reading/file-content'
import { holdsLevel } from '@shared/formats/import/reading/read-source'
import { isRemote } from '@shared/formats/import/reading/reading'
import type { ReadChoices, Source } from '@shared/formats/import/source'
import { isWorld, mapsOfWorld } from '@shared/formats/import/tiled/world'
import { LIMITS } from '@shared/model/limits'
import { inFile, InputError } from '@shared/text/input-error'
import { statSync } from 'node:fs'
import { basename, dirname, extname, relative, resolve } from 'node:path'
import { diskError, readBytes } from './disk'
import { fileNamesIn, readSourceFile } from './import-source'
import { contentOf } from './needed-files'
import { filesUnder, slashed } from './project-files'

// A game is whatever holds its maps: an LDtk project, a Tiled world or a folder.

export interface GameMap {
  /** What the user calls it among the game's maps. */
  key: string
  path: string
  /** Which of the file's levels it is, where the file holds several. */
  level: string | null
}

const EDITOR_FILE = /\.(tmx|tmj|ldtk|json)$/i
const PLAIN_EXTENSIONS = IMPORT_FORMATS.flatMap((format) => (format.isFromEditor ? [] : format.extensions))

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}

/** Whether it only lists maps that are files of their own. */
export function isCollection(path: string): boolean {
  const content = contentOf(path)
  return content ? isWorld(content) : isFolder(path)
}

const withoutExtension = (path: string): string => path.slice(0, path.length - extname(path).length)

/** A file that cannot be read counts as one map, so that it is reported and not passed over. */
function mapsInFile(path: string, key: string): GameMap[] {
  const content = contentOf(path)
  try {
    const levels = (content && certainFormatOf(content)?.levels?.(content)) ?? []
    if (levels.length > 0) return levels.map((level) => ({ key: key ? `${key}/${level}` : level, path, level }))
  } catch (error) {
    if (!(error instanceof InputError)) throw error
  }
  return [{ key: key || withoutExtension(basename(path)), path, level: null }]
}

function isEditorMap(path: string): boolean {
  const content = contentOf(path)
  if (content && (holdsLevel(content) || isPicketExport(content.text))) return false
  if (!/\.json$/i.test(path)) return true
  return content !== undefined && ('defs' in content.json || ('layers' in content.json && 'tilewidth' in content.json))
}

function mapFilesIn(folder: string): string[] {
  // LDtk keeps copies of a project in a folder of this name.
  const files = filesUnder(folder).filter((path) => !/(^|\/)backups\//i.test(slashed(relative(folder, path))))
  const maps = files.filter((path) => EDITOR_FILE.test(path) && isEditorMap(path))
  // Beside an editor's maps, images are tilesets and text is notes.
  if (maps.length === 0) return files.filter((path) => PLAIN_EXTENSIONS.includes(extname(path).slice(1).toLowerCase()))
  // A map is often kept as TMX and exported beside itself as JSON.
  const originals = new Set(maps.filter((path) => /\.(tmx|ldtk)$/i.test(path)).map(withoutExtension))
  return maps.filter((path) => /\.(tmx|ldtk)$/i.test(path) || !originals.has(withoutExtension(path)))
}

function worldFiles(path: string): string[] {
  const content = new FileContent(path, readBytes(path))
  const names = inFile(path, () => mapsOfWorld(content, fileNamesIn(dirname(path))))
  const remote = names.find(isRemote)
  if (remote) throw diskError(path, new InputError('import.remoteMap', { path: remote }))
  return names.map((name) => resolve(dirname(path), name))
}

export function mapsOfGame(path: string): GameMap[] {
  const folder = isFolder(path) ? path : dirname(path)
  const files = isCollection(path) && (folder === path ? mapFilesIn(path) : worldFiles(path))
  if (!files) readBytes(path)
  const maps = files
    ? files
        .slice(0, LIMITS.projectLevels + 1)
        .flatMap((file) => mapsInFile(file, withoutExtension(slashed(relative(folder, file)))))
    : mapsInFile(path, '')
  if (maps.length === 0) throw diskError(path, new InputError('import.noMaps'))
  if (maps.length > LIMITS.projectLevels)
    throw diskError(path, new InputError('import.tooManyMaps', { limit: LIMITS.projectLevels }))
  return maps
}

/** The map that a level's name means in a world or a folder, and by default the first. */
export function chooseMap(path: string, wanted: string | null | undefined): GameMap & { keys: string[] } {
  const maps = mapsOfGame(path)
  const keys = maps.map(({ key }) => key)
  const map = wanted
    ? (maps.find(({ key }) => key === wanted) ?? maps.find(({ key }) => key.toLowerCase() === wanted.toLowerCase()))
    : maps[0]
  if (!map) throw diskError(path, new InputError('import.unknownLevel', { name: wanted ?? '', names: keys.join(', ') }))
  return { ...map, keys }
}

/** As `readSourceFile`, but the maps of a world or a folder are its levels. With none named, the first that can be read. */
export function readFromGame(path: string, choices: ReadChoices): Source {
  if (!isCollection(path)) return readSourceFile(path, choices)
  const { keys, ...first } = chooseMap(path, choices.level)
  const faults: unknown[] = []
  for (const map of choices.level ? [first] : mapsOfGame(path)) {
    try {
      const source = readSourceFile(map.path, { ...choices, level: map.level })
      return { ...source, levels: keys, level: map.key, isOfCollection: true }
    } catch (error) {
      faults.push(error)
    }
  }
  throw faults[0]
}
