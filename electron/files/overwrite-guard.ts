import { isPicketExport } from '@shared/formats/export/earlier-export'
import { IMPORT_FORMATS } from '@shared/formats/import/formats'
import { imageMime } from '@shared/formats/import/reading/image-header'
import { holdsLevel } from '@shared/formats/import/reading/read-source'
import type { FileContent } from '@shared/formats/import/reading/file-content'
import { LEVEL_EXTENSION } from '@shared/model/file/file-schema'
import { PROJECT_EXTENSION } from '@shared/model/project/project'
import type { FileInUse, Loss } from '@shared/protocol/overwriting'
import { InputError } from '@shared/text/input-error'
import { message, type Message } from '@shared/text/message'
import { readdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { diskError, readStart } from './disk'
import { contentOf, withNeededFiles, type NeededFile } from './needed-files'
import { realPathOf } from './replace-file'

/** Picket's own documents, which are known by the end of their names. */
const DOCUMENTS = [
  { role: 'level', ending: LEVEL_EXTENSION },
  { role: 'project', ending: PROJECT_EXTENSION },
] as const
type DocumentRole = (typeof DOCUMENTS)[number]['role']

/** Keeps a write quick in a folder of many large levels. */
const MOST_NEIGHBOUR_BYTES = 32 * 1024 * 1024
/** An export shows what it is before its grids begin, and may be too large to read whole. */
const EXPORT_HEADING_BYTES = 1024 * 1024

const documentRoleOf = (path: string): DocumentRole | undefined =>
  DOCUMENTS.find(({ ending }) => path.toLowerCase().endsWith(ending))?.role

export const isDocumentName = (path: string): boolean => documentRoleOf(path) !== undefined

/** The same for each name of a file: through a link, soft or hard, or in another case. Undefined where there is none. */
function identityOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true })
    // Some network drives number no file.
    if (stats.isFile()) return stats.ino === 0n ? realPathOf(path) : `${stats.dev}:${stats.ino}`
  } catch {
    // The write itself will say what is wrong with the path.
  }
  return undefined
}

function documentsIn(folder: string): FileInUse[] {
  try {
    return readdirSync(folder).flatMap((name) => {
      const path = join(folder, name)
      const role = isDocumentName(name) && documentRoleOf(realPathOf(path))
      return role ? [{ path, role }] : []
    })
  } catch {
    return []
  }
}

function lossOf(path: string, file: NeededFile): Loss {
  const owner = file.role === 'needed' ? basename(file.owner) : ''
  return { path, role: file.role, what: message(`loss.${file.role}`, { name: basename(realPathOf(file.path)), owner }) }
}

function lossAmong(files: NeededFile[], path: string): Loss | undefined {
  const identity = identityOf(path)
  const file = files.find((file) => identityOf(file.path) === identity)
  return file && lossOf(path, file)
}

function documentLoss(path: string, content: FileContent | undefined): Loss | undefined {
  const role = documentRoleOf(realPathOf(path)) ?? (content && holdsLevel(content) && 'level')
  return role ? lossOf(path, { path, role }) : undefined
}

/** Another editor's map or tileset may be the source of a level anywhere. An image may as well be one that Picket drew. */
function foreignLoss(path: string, content: FileContent | undefined): Loss | undefined {
  if (!content || imageMime(content.bytes)) return undefined
  const format = IMPORT_FORMATS.find((format) => format.recognise(content) === 'surely')
  const params = { name: basename(realPathOf(path)), format: format?.name ?? '' }
  return format && { path, role: 'foreign', what: message('loss.foreign', params) }
}

/**
 * The one guard of every writer: what would be lost by writing these files, of which the first is the main one.
 * `writes` is the kind of document that is written, if it is one. Nothing else may be given a document's name.
 */
export function findLosses(paths: string[], inUse: FileInUse[], writes?: DocumentRole): Loss[] {
  const existing = paths.filter(identityOf)
  const misnamed = paths.find((path) => !existing.includes(path) && (documentRoleOf(path) ?? writes) !== writes)
  if (misnamed) throw diskError(misnamed, new InputError('loss.reservedName'))
  if (existing.length === 0) return []

  const needed = withNeededFiles(inUse)
  // Another level may well have imported an earlier export. That does not stop the next one.
  const heading =
    existing[0] === paths[0] ? contentOf(paths[0], (path) => readStart(path, EXPORT_HEADING_BYTES)) : undefined
  const isExportAgain = isPicketExport(heading?.text ?? '')
  const besides = [...existing, ...existing.map(realPathOf), ...inUse.map(({ path }) => path)]
  const folders = new Set(isExportAgain ? [] : besides.map((path) => dirname(path)))
  const neighbours = withNeededFiles([...folders].flatMap(documentsIn), MOST_NEIGHBOUR_BYTES)
  return existing.flatMap((path) => {
    const content = isExportAgain && path === paths[0] ? undefined : contentOf(path)
    const known = lossAmong([...needed, ...neighbours], path)
    return known ?? documentLoss(path, content) ?? foreignLoss(path, content) ?? []
  })
}

export const describeLosses = (losses: Loss[]): Message =>
  losses.map(({ what }) => what).reduce((first, second) => message('notice.joined', { first, second }))
