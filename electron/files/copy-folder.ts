import { mkdir, rm } from 'node:fs/promises'
import { basename, dirname, join, relative } from 'node:path'
import { diskError, readBytes } from './disk'
import { freePath } from './file-names'
import { filesUnder } from './project-files'
import { writeTogether } from './write-together'

/**
 * Copies a folder into another under a name that is free, and gives the copy's path. It goes file by file, since the
 * source may lie in the app's archive and be read-only.
 */
export async function copyFolderInto(parent: string, source: string): Promise<string> {
  const copy = freePath(join(parent, basename(source)), '')
  const files = filesUnder(source).map((path) => ({ path: join(copy, relative(source, path)), bytes: readBytes(path) }))
  await mkdir(copy).catch((error: unknown) => Promise.reject(diskError(copy, error)))
  try {
    for (const { path } of files) await mkdir(dirname(path), { recursive: true })
    await writeTogether(files)
  } catch (error) {
    await rm(copy, { recursive: true, force: true })
    throw diskError(copy, error)
  }
  return copy
}
