import { existsSync } from 'node:fs'
import { readFile, rm } from 'node:fs/promises'
import { checkWritable, diskError } from './disk'
import { realPathOf, replaceFile, stageFile, type StagedFile } from './replace-file'

export interface FileToWrite {
  path: string
  bytes: Uint8Array
}

/** Gives what puts the file back as it is now. */
async function rememberFile(path: string): Promise<() => Promise<unknown>> {
  if (!existsSync(path)) return () => rm(realPathOf(path), { force: true })
  const bytes = await readFile(path)
  return () => replaceFile(path, bytes)
}

/** Writes all of the files, in this order, or none. None is put in place until all are on the disk. */
export async function writeTogether(files: FileToWrite[]): Promise<void> {
  const staged: StagedFile[] = []
  const undos: (() => Promise<unknown>)[] = []
  let current = ''
  try {
    // From the last, so that a missing folder is told of the main file.
    for (const { path, bytes } of files.toReversed()) await checkWritable((current = path), bytes.length)
    for (const { path, bytes } of files) staged.push(await stageFile((current = path), bytes))
    for (const [index, file] of staged.entries()) {
      current = files[index].path
      // Nothing can fail after the last.
      const undo = index < files.length - 1 ? await rememberFile(current) : undefined
      await file.putInPlace()
      if (undo) undos.push(undo)
    }
  } catch (error) {
    await Promise.allSettled(undos.map((undo) => undo()))
    throw diskError(current, error)
  } finally {
    for (const file of staged) await file.discard()
  }
}
