import { LEVEL_EXTENSION } from '@shared/model/file/file-schema'
import type { FileReading } from '@shared/protocol/jobs'
import { InputError } from '@shared/text/input-error'
import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { fingerprintOfFile, stampOf } from '../files/disk'
import { BackgroundJobs } from './background-jobs'
import type { EditorWindow } from './editor-window'
import { openProjects } from './projects/membership'

/** A smaller level is read in less time than a thread takes to start. */
const LARGE_BYTES = 1024 * 1024

/** Of the whole wait. The rest is handing the level to the window. */
const READING_SHARE = 0.7

/** Each step of the bar costs the window a frame. */
const PROGRESS_STEPS = 10

let lastRead: { path: string; stamp: string; fingerprint: string | null } | undefined

/** A large level that has just been read need not be read again for this. */
export const currentFingerprint = async (path: string): Promise<string> =>
  (lastRead?.path === path && lastRead.stamp === stampOf(path) && lastRead.fingerprint) || fingerprintOfFile(path)

export function isLargeLevel(path: string): boolean {
  try {
    return path.toLowerCase().endsWith(LEVEL_EXTENSION) && statSync(path).size > LARGE_BYTES
  } catch {
    // Reading it will say what is wrong.
    return false
  }
}

/**
 * Reads a level in a thread, and has `use` hand it on, while the window shows how far both are.
 * If the window is closed first, nothing is handed on, and the answer is undefined.
 */
export async function readLargeLevel(
  editor: EditorWindow,
  path: string,
  use: (reading: FileReading, progress: (share: number) => void) => Promise<void>,
): Promise<FileReading | undefined> {
  const progress = (done: number): void => {
    const share = Math.floor(done * PROGRESS_STEPS) / PROGRESS_STEPS
    if (share !== editor.openings.get(path)?.share) editor.showOpening(path, { name: basename(path), share })
  }
  // Not the window's own threads, which end whenever it is given a level.
  const jobs = new BackgroundJobs((_name, share) => progress(share * READING_SHARE))
  const cancel = (): void => jobs.cancelAll()
  editor.window.once('closed', cancel)
  try {
    progress(0)
    const stamp = stampOf(path)
    const outcome = await jobs.run('open', { path, projects: openProjects() }, null).finally(cancel)
    if (outcome.status === 'failed') throw new InputError(outcome.cause.key, outcome.cause.params)
    if (outcome.status === 'cancelled') return undefined
    lastRead = { path, stamp, fingerprint: outcome.output.fingerprint }
    await use(outcome.output, (share) => progress(READING_SHARE + share * (1 - READING_SHARE)))
    return outcome.output
  } finally {
    editor.window.off('closed', cancel)
    editor.showOpening(path, null)
  }
}
