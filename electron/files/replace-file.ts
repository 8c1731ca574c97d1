// Not the `atomically` package: it takes a short write for a whole one, so a full disk leaves half a file.
import { randomBytes } from 'node:crypto'
import { realpathSync, renameSync } from 'node:fs'
import { open, readdir, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'

/** On Windows a virus scanner or an indexer holds a new file for a moment. */
const RENAME_TRIES = process.platform === 'win32' ? 20 : 1
const RENAME_PAUSE_MS = 50
/** Leaves room in a name of 255 bytes, even for one in Chinese. */
const NAME_CHARACTERS = 50

export type FileData = string | Uint8Array | Iterable<Uint8Array> | AsyncIterable<Uint8Array>

/** The file behind any links, or the path itself where there is no file. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return path
  }
}

/** Game engines leave a file alone whose name begins with a dot. */
const temporaryPrefix = (path: string): string => `.${[...basename(path)].slice(0, NAME_CHARACTERS).join('')}.`

async function writeDurably(path: string, data: FileData, likeFile: string): Promise<void> {
  const like = await stat(likeFile).catch(() => undefined)
  const file = await open(path, 'wx', like?.mode)
  try {
    for await (const chunk of typeof data === 'string' || data instanceof Uint8Array ? [data] : data)
      await file.writeFile(chunk)
    // Some drives have no owners or modes, and only root may give a file away.
    if (like) await file.chown(like.uid, like.gid).catch(() => undefined)
    if (like) await file.chmod(like.mode).catch(() => undefined)
    await file.sync()
  } finally {
    await file.close()
  }
}

/** Makes a rename last through a power cut, on the systems that can. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path, 'r').catch(() => undefined)
  await folder?.sync().catch(() => undefined)
  await folder?.close()
}

async function rename(temporary: string, target: string, mayReplace: () => boolean): Promise<boolean> {
  for (let tries = 1; ; tries++) {
    if (!mayReplace()) return false
    try {
      renameSync(temporary, target)
      break
    } catch (error) {
      if (tries === RENAME_TRIES) throw error
      await setTimeout(RENAME_PAUSE_MS)
    }
  }
  await syncFolder(dirname(target))
  return true
}

/** A file's new content, on the disk under a temporary name. */
export interface StagedFile {
  /** Renames it over the real one, unless `mayReplace` then says no. */
  putInPlace: (mayReplace?: () => boolean) => Promise<boolean>
  /** Removes it, if it was not put in place. */
  discard: () => Promise<void>
}

export async function stageFile(path: string, data: FileData): Promise<StagedFile> {
  const target = realPathOf(path)
  const temporary = join(dirname(target), `${temporaryPrefix(target)}${randomBytes(6).toString('hex')}.tmp`)
  const discard = (): Promise<void> => rm(temporary, { force: true }).catch(() => undefined)
  try {
    await writeDurably(temporary, data, target)
  } catch (error) {
    await discard()
    throw error
  }
  return { putInPlace: (mayReplace = () => true) => rename(temporary, target, mayReplace), discard }
}

export async function replaceFile(
  path: string,
  data: string | Uint8Array,
  mayReplace?: () => boolean,
): Promise<boolean> {
  const staged = await stageFile(path, data)
  return staged.putInPlace(mayReplace).finally(staged.discard)
}

/** A crash in the middle of `replaceFile` leaves its temporary file beside the real one. */
export async function removeLeftovers(path: string): Promise<void> {
  const target = realPathOf(path)
  for (const name of await readdir(dirname(target)).catch(() => [])) {
    if (name.replace(/[0-9a-f]{12}\.tmp$/, '') !== temporaryPrefix(target) || !name.endsWith('.tmp')) continue
    await rm(join(dirname(target), name)).catch(() => undefined)
  }
}
