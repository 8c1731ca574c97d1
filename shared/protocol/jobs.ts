import type { Message } from '../text/message'

/** The long work that a window may start on a copy of its level. Each is a file in `electron/worker/jobs/`. */
export const JOB_NAMES = ['scenarios', 'analysis', 'derived-layer'] as const
export type JobName = (typeof JOB_NAMES)[number]

export type JobOutcome<Output> =
  { status: 'done'; output: Output; revision: number } | { status: 'failed'; cause: Message } | { status: 'cancelled' }

export interface JobsApi {
  /** Each name has a thread of its own. Starting a job cancels the one before it of that name. */
  runJob(name: JobName, input: unknown): JobOutcome<unknown>
  cancelJob(name: JobName): void
}

export type JobReply =
  { type: 'progress'; share: number } | { type: 'done'; output: unknown } | { type: 'failed'; cause: Message }
