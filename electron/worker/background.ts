import type { Level } from '@shared/model/level'
import { describeError } from '@shared/text/input-error'
import type { JobReply } from '@shared/protocol/jobs'
import { parentPort } from 'node:worker_threads'

type Job = (level: Level, input: unknown, progress: (share: number) => void) => unknown

const PROGRESS_INTERVAL_MS = 100

/** Each file in `jobs/` is the job of that name. */
const jobs = import.meta.glob<Job>('./jobs/*.ts', { eager: true, import: 'run' })

const reply = (message: JobReply): void => parentPort?.postMessage(message)

parentPort?.on('message', async ({ name, level, input }: { name: string; level: Level; input: unknown }) => {
  let lastReport = performance.now()
  const progress = (share: number): void => {
    if (performance.now() - lastReport < PROGRESS_INTERVAL_MS) return
    lastReport = performance.now()
    reply({ type: 'progress', share })
  }
  try {
    reply({ type: 'done', output: await jobs[`./jobs/${name}.ts`](level, input, progress) })
  } catch (error) {
    reply({ type: 'failed', cause: describeError(error) })
  }
})
