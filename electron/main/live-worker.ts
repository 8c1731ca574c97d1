import type { Revision, Snapshot } from '@shared/protocol/app'
import type { FromLiveWorker, ToLiveWorker } from '@shared/protocol/live'
import { movable } from '@shared/protocol/transfer'
import type { Worker } from 'node:worker_threads'
import createWorker from '../worker/live?nodeWorker'
import { Backoff } from './backoff'

export interface LiveWorkerHost {
  snapshot(): Snapshot | undefined
  relay(data: unknown): void
  started(): void
  died(cause: string): void
}

/** The thread that finds a window's routes and runs its simulation. If it dies, another takes its place. */
export class LiveWorker {
  private worker: Worker | undefined
  private readonly restarts = new Backoff()
  private retry: NodeJS.Timeout | undefined

  constructor(private readonly host: LiveWorkerHost) {
    this.spawn()
  }

  resync(): void {
    const snapshot = this.host.snapshot()
    if (!snapshot) return
    const [copy, moved] = movable(snapshot)
    this.post({ type: 'snapshot', snapshot: copy }, moved)
    this.host.started()
  }

  revise(revision: Revision): void {
    this.post({ type: 'revision', revision })
  }

  relay(data: unknown): void {
    this.post({ type: 'call', data })
  }

  stop(): void {
    clearTimeout(this.retry)
    const { worker } = this
    this.worker = undefined
    void worker?.terminate()
  }

  private post(message: ToLiveWorker, moved?: ArrayBuffer[]): void {
    this.worker?.postMessage(message, moved)
  }

  private spawn(): void {
    const worker = (this.worker = createWorker({ name: 'live' }))
    let cause = ''
    worker.on('message', (message: FromLiveWorker) =>
      message.type === 'call' ? this.host.relay(message.data) : this.resync(),
    )
    worker.on('error', (error) => {
      console.error(error)
      cause = error.message
    })
    worker.on('exit', (code) => {
      if (this.worker !== worker) return
      this.worker = undefined
      this.host.died(cause || `exit ${code}`)
      this.retry = setTimeout(() => {
        this.spawn()
        this.resync()
      }, this.restarts.next())
    })
  }
}
