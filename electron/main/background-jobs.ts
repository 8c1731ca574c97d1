import { describeError, InputError } from '@shared/text/input-error'
import type {
  JobCopy,
  JobInput,
  JobName,
  JobOutcome,
  JobOutput,
  JobReply,
  JobRequest,
  LevelFreeJobName,
} from '@shared/protocol/jobs'
import { movable } from '@shared/protocol/transfer'
import type { Worker } from 'node:worker_threads'
import createWorker from '../worker/background?nodeWorker'

/** An idle thread is kept this long for the next job, and then gives its memory back. */
const IDLE_MS = 20_000

interface Lane {
  worker: Worker
  /** Ends the run that is going, if there is one, with no output. */
  abort?: (outcome: Exclude<JobOutcome<JobName>, { status: 'done' }>) => void
  idleTimer?: NodeJS.Timeout
}

/** Runs the jobs of `electron/worker/jobs/`, each name in a thread of its own. Cancelling ends the thread. */
export class BackgroundJobs {
  private readonly lanes = new Map<JobName, Lane>()

  constructor(private readonly onProgress: (name: JobName, share: number) => void) {}

  run<Name extends JobName>(name: Name, input: JobInput<Name>, copy: JobCopy<Name>): Promise<JobOutcome<Name>> {
    if (this.lanes.get(name)?.abort) this.cancel(name)
    const lane = this.lanes.get(name) ?? this.openLane(name)
    clearTimeout(lane.idleTimer)
    return new Promise((resolve) => {
      const finish = (outcome: JobOutcome<Name>): void => {
        lane.worker.removeAllListeners('message')
        lane.abort = undefined
        lane.idleTimer = setTimeout(() => this.cancel(name), IDLE_MS)
        resolve(outcome)
      }
      lane.abort = finish
      lane.worker.on('message', (reply: JobReply<Name>) => {
        if (reply.type === 'progress') this.onProgress(name, reply.share)
        else if (reply.type === 'failed') finish({ status: 'failed', cause: reply.cause })
        else finish({ status: 'done', output: reply.output, revision: copy?.revision ?? 0 })
      })
      const [own, moved] = copy ? movable(copy) : [copy]
      lane.worker.postMessage({ name, input, copy: own } satisfies JobRequest<Name>, moved)
    })
  }

  /** For a job that needs no open level. Null if it was cancelled. It throws why it failed. */
  async outputOf<Name extends LevelFreeJobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name> | null> {
    const outcome = await this.run(name, input, null)
    if (outcome.status === 'failed') throw new InputError(outcome.cause.key, outcome.cause.params)
    return outcome.status === 'done' ? outcome.output : null
  }

  cancel(name: JobName): void {
    const lane = this.lanes.get(name)
    this.lanes.delete(name)
    lane?.abort?.({ status: 'cancelled' })
    clearTimeout(lane?.idleTimer)
    void lane?.worker.terminate()
  }

  cancelAll(): void {
    for (const name of this.lanes.keys()) this.cancel(name)
  }

  private openLane(name: JobName): Lane {
    const lane: Lane = { worker: createWorker({ name }) }
    const fail = (cause: unknown): void => {
      if (this.lanes.get(name) !== lane) return
      lane.abort?.({ status: 'failed', cause: describeError(cause) })
      this.cancel(name)
    }
    lane.worker.on('error', fail).on('exit', (code) => fail(`exit ${code}`))
    this.lanes.set(name, lane)
    return lane
  }
}
