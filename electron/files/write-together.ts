import { createReadStream, existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { checkWritable, diskError } from './disk'
import { realPathOf, stageFile, type StagedFile } from './replace-file'

export interface FileToWrite {
  path: string
  /** In chunks, they are never all in memory, and may be more than Picket itself would read. */
  bytes: Uint8Array | Iterable<Uint8Array>
}

/** Opens the file only when it is read, so that a failure has someone to hear it. */
async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  yield* createReadStream(path)
}

/** Writes all of the files, in this order, or none. None is put in place until all are on the disk. */
export async function writeTogether(files: FileToWrite[]): Promise<void> {
  const staged: StagedFile[] = []
  const backups: StagedFile[] = []
  const undos: (() => Promise<unknown>)[] = []
  /** Gives what puts the file back as it is now. The copy is on the disk, since exports can be very large. */
  const remember = async (path: string): Promise<() => Promise<unknown>> => {
    if (!existsSync(path)) return () => rm(realPathOf(path), { force: true })
    const backup = await stageFile(path, chunksOf(path))
    backups.push(backup)
    return backup.putInPlace
  }
  let current = ''
  try {
    // From the last, so that a missing folder is told of the main file.
    for (const { path, bytes } of files.toReversed())
      await checkWritable((current = path), bytes instanceof Uint8Array ? bytes.length : 0)
    for (const { path, bytes } of files) staged.push(await stageFile((current = path), bytes))
    for (const [index, file] of staged.entries()) {
      current = files[index].path
      // Nothing can fail after the last.
      const undo = index < files.length - 1 ? await remember(current) : undefined
      await file.putInPlace()
      if (undo) undos.push(undo)
    }
  } catch (error) {
    await Promise.allSettled(undos.map((undo) => undo()))
    throw diskError(current, error)
  } finally {
    for (const file of [...staged, ...backups]) await file.discard()
  }
}
