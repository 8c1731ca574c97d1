import { describeError } from '@shared/text/input-error'
import type { Snapshot } from '@shared/protocol/app'
import type { JobOutcome, JobReply } from '@shared/protocol/jobs'
import type { Worker } from 'node:worker_threads'
import createWorker from '../worker/background?nodeWorker'

/** An idle thread is kept this long for the next job, and then gives its memory back. */
const IDLE_MS = 20_000

interface Lane {
  worker: Worker
  finish?: (outcome: JobOutcome<never>) => void
  idleTimer?: NodeJS.Timeout
}

/** Runs the jobs of `electron/worker/jobs/`, each name in a thread of its own. Cancelling ends the thread. */
export class BackgroundJobs {
  private readonly lanes = new Map<string, Lane>()

  constructor(private readonly onProgress: (name: string, share: number) => void) {}

  run<Output>(name: string, input: unknown, snapshot?: Snapshot): Promise<JobOutcome<Output>> {
    if (this.lanes.get(name)?.finish) this.cancel(name)
    const lane = this.lanes.get(name) ?? this.openLane(name)
    clearTimeout(lane.idleTimer)
    return new Promise((resolve) => {
      const finish = (outcome: JobOutcome<Output>): void => {
        lane.worker.removeAllListeners('message')
        lane.finish = undefined
        lane.idleTimer = setTimeout(() => this.cancel(name), IDLE_MS)
        resolve(outcome)
      }
      lane.finish = finish
      lane.worker.on('message', (reply: JobReply) => {
        if (reply.type === 'progress') this.onProgress(name, reply.share)
        else if (reply.type === 'failed') finish({ status: 'failed', cause: reply.cause })
        else finish({ status: 'done', output: reply.output as Output, revision: snapshot?.revision ?? 0 })
      })
      lane.worker.postMessage({ name, input, level: snapshot?.level })
    })
  }

  cancel(name: string): void {
    const lane = this.lanes.get(name)
    this.lanes.delete(name)
    lane?.finish?.({ status: 'cancelled' })
    clearTimeout(lane?.idleTimer)
    void lane?.worker.terminate()
  }

  cancelAll(): void {
    for (const name of this.lanes.keys()) this.cancel(name)
  }

  private openLane(name: string): Lane {
    const lane: Lane = { worker: createWorker({ name }) }
    const fail = (cause: unknown): void => {
      if (this.lanes.get(name) !== lane) return
      lane.finish?.({ status: 'failed', cause: describeError(cause) })
      this.cancel(name)
    }
    lane.worker.on('error', fail).on('exit', (code) => fail(`exit ${code}`))
    this.lanes.set(name, lane)
    return lane
  }
}
