import { checkByteCount } from '@shared/model/check-limits'
import { InputError } from '@shared/text/input-error'
import { message, type MessageKey } from '@shared/text/message'
import { createHash } from 'node:crypto'
import { closeSync, constants, createReadStream, openSync, readFileSync, readSync, statSync } from 'node:fs'
import { access, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { replaceFile } from './replace-file'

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

function checkReadable(path: string): void {
  const stats = statSync(path)
  if (!stats.isFile()) throw new InputError('disk.notFile')
  checkByteCount(stats.size)
}

/** Refuses a file past the size limit before reading any of it. */
export function readBytes(path: string): Uint8Array {
  try {
    checkReadable(path)
    return readFileSync(path)
  } catch (error) {
    throw diskError(path, error)
  }
}

/** The first of a file's bytes, which may end in the middle of a character. */
export function readStart(path: string, byteCount: number): Buffer {
  const buffer = Buffer.alloc(byteCount)
  const file = openSync(path, 'r')
  try {
    return buffer.subarray(0, readSync(file, buffer))
  } finally {
    closeSync(file)
  }
}

export const fingerprintOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex')

/** Differs once the file has been touched. */
export function stampOf(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false })
  return `${stats?.ino}:${stats?.size}:${stats?.mtimeNs}:${stats?.ctimeNs}`
}

/** In pieces, so that a large file holds nothing else up. */
export async function fingerprintOfFile(path: string): Promise<string> {
  const hash = createHash('sha256')
  try {
    checkReadable(path)
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk)
  } catch (error) {
    throw diskError(path, error)
  }
  return hash.digest('hex')
}

export async function checkWritable(path: string, byteCount: number): Promise<void> {
  checkByteCount(byteCount)
  await access(dirname(path), constants.W_OK)
  const existing = await stat(path).catch(() => undefined)
  if (existing && !existing.isFile()) throw new InputError('disk.notFile')
  // A rename would replace a read-only file, and that is how Perforce marks one that is not checked out.
  if (existing && (existing.mode & 0o222) === 0) throw new InputError('disk.denied')
  if (existing) await access(path, constants.W_OK)
}

/**
 * Leaves either the old file or the new one, whole, whatever happens. The folder must exist.
 * `mayReplace` is asked at the last moment; if it says no, nothing is written and the answer is false.
 */
export async function writeAtomically(
  path: string,
  data: string | Uint8Array,
  mayReplace?: () => boolean,
): Promise<boolean> {
  try {
    await checkWritable(path, data.length)
    return await replaceFile(path, data, mayReplace)
  } catch (error) {
    throw diskError(path, error)
  }
}
