import { certainFormatOf } from '@shared/formats/import/formats'
import { FileContent } from '@shared/formats/import/reading/file-content'
import { isRemote } from '@shared/formats/import/reading/reading'
import { headingOf } from '@shared/model/file/heading'
import type { FileInUse } from '@shared/protocol/overwriting'
import { InputError } from '@shared/text/input-error'
import { dirname, resolve } from 'node:path'
import { z } from 'zod'
import { readBytes } from './disk'
import { realPathOf } from './replace-file'

/** `owner` is the map that names a file which is `needed`. */
export type NeededFile = FileInUse | { path: string; role: 'needed'; owner: string }

const IMAGE_NAME = /\.(png|jpe?g|gif|webp|bmp)$/i
const attachment = z.object({ path: z.string() }).nullable().catch(null)
/** No more of a level than this is checked, so that one which does not open still protects its files. */
const attachmentsSchema = z.object({ source: attachment, reference: attachment })

/** Undefined where there is no file to read. */
export function contentOf(path: string, read = readBytes): FileContent | undefined {
  try {
    return new FileContent(path, read(path))
  } catch {
    return undefined
  }
}

function referencesIn(content: FileContent): string[] {
  try {
    return certainFormatOf(content)?.references(content) ?? []
  } catch (error) {
    if (error instanceof InputError) return []
    throw error
  }
}

function filesNamedIn({ path, role }: NeededFile, content: FileContent): NeededFile[] {
  // What a linked file names may lie beside the link or beside the file.
  const folders = [...new Set([dirname(resolve(path)), dirname(realPathOf(path))])]
  const locate = (reference?: string): string[] =>
    reference === undefined || isRemote(reference)
      ? []
      : folders.map((folder) => resolve(folder, reference.replaceAll('\\', '/')))
  if (role === 'source' || role === 'needed')
    return referencesIn(content)
      .flatMap(locate)
      .map((needed) => ({ path: needed, role: 'needed', owner: path }))
  const named = attachmentsSchema.safeParse(headingOf(content.bytes)?.json.settings ?? content.json.settings).data
  return (['source', 'reference'] as const).flatMap((key) =>
    locate(named?.[key]?.path).map((attached) => ({ path: attached, role: key })),
  )
}

/** These files, then all that they name, and so on. Once `mostBytes` have been read, no further file is looked into. */
export function withNeededFiles(files: FileInUse[], mostBytes = Infinity): NeededFile[] {
  const found = new Map<string, NeededFile>()
  const readFiles = new Set<string>()
  let bytesRead = 0
  const visit = (file: NeededFile): void => {
    if (!found.has(file.path)) found.set(file.path, file)
    if (bytesRead > mostBytes || file.role === 'reference' || IMAGE_NAME.test(file.path)) return
    const realPath = realPathOf(file.path)
    if (readFiles.has(realPath)) return
    readFiles.add(realPath)
    const content = contentOf(file.path)
    bytesRead += content?.bytes.length ?? 0
    if (content) pending.push(filesNamedIn(file, content))
  }
  const pending: NeededFile[][] = files.map((file) => [file]).reverse()
  for (let next = pending.pop(); next; next = pending.pop()) next.forEach(visit)
  return [...found.values()]
}
