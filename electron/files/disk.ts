import { checkByteCount } from '@shared/level/limits'
import { InputError, inFile } from '@shared/locales/input-error'
import { message, type MessageKey } from '@shared/locales/message'
import { writeFile } from 'atomically'
import { constants, readFileSync, statSync } from 'node:fs'
import { access, readdir, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'

const CAUSES: Record<string, MessageKey> = {
  ENOENT: 'disk.missing',
  ENOTDIR: 'disk.missing',
  EACCES: 'disk.denied',
  EPERM: 'disk.denied',
  EROFS: 'disk.denied',
  ENOSPC: 'disk.full',
  EDQUOT: 'disk.full',
  EFBIG: 'disk.full',
  EISDIR: 'disk.notFile',
}

/** A system error in the user's terms. */
export function diskError(file: string, error: unknown): InputError {
  if (error instanceof InputError) return new InputError('error.inFile', { file, cause: error.detail })
  const { code = String(error) } = error as NodeJS.ErrnoException
  return new InputError('error.inFile', { file, cause: message(CAUSES[code] ?? 'disk.other', { cause: code }) })
}

/** Refuses a file past the size limit before reading any of it. */
export function readBytes(path: string): Uint8Array {
  try {
    const stats = statSync(path)
    if (!stats.isFile()) throw new InputError('disk.notFile')
    checkByteCount(stats.size)
    return readFileSync(path)
  } catch (error) {
    throw diskError(path, error)
  }
}

/** Leaves either the old file or the new one, whole, whatever happens. The folder must exist. */
export async function writeAtomically(path: string, data: string | Uint8Array): Promise<void> {
  inFile(path, () => checkByteCount(data.length))
  try {
    await access(dirname(path), constants.W_OK)
    const existing = await stat(path).catch(() => undefined)
    if (existing && !existing.isFile()) throw new InputError('disk.notFile')
    // A rename would replace a read-only file, and that is how Perforce marks one that is not checked out.
    if (existing && (existing.mode & 0o222) === 0) throw new InputError('disk.denied')
    await writeFile(path, data, { timeout: 1000 })
  } catch (error) {
    throw diskError(path, error)
  }
}

/** A crash in the middle of `writeAtomically` leaves its temporary file beside the real one. */
export async function removeLeftovers(path: string): Promise<void> {
  const names = await readdir(dirname(path)).catch(() => [])
  const isLeftover = (name: string): boolean => name.replace(/\.tmp-\d{10}[0-9a-f]{6}$/, '') === basename(path)
  for (const name of names) {
    if (name !== basename(path) && isLeftover(name)) await rm(join(dirname(path), name)).catch(() => undefined)
  }
}
