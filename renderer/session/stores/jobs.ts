import type { JobName, JobOutcome } from '@shared/protocol/jobs'
import type { MainProcess } from '../hosts'
import { Store } from './store'

/** The share done of each background job that is running. */
export class JobStore extends Store<Record<string, number | undefined>> {
  private readonly latestRuns = new Map<JobName, symbol>()

  constructor(private readonly main: MainProcess) {
    super({})
  }

  /** Runs a job on the level as it is now, in place of any run of that name still going. */
  async run<Output>(name: JobName, input: unknown): Promise<JobOutcome<Output>> {
    const run = Symbol(name)
    this.latestRuns.set(name, run)
    this.setState({ [name]: 0 })
    const outcome = await this.main.runJob(name, input)
    if (this.latestRuns.get(name) !== run) return { status: 'cancelled' }
    this.setState({ [name]: undefined })
    return (outcome ?? { status: 'cancelled' }) as JobOutcome<Output>
  }

  cancel(name: JobName): void {
    if (this.state[name] !== undefined) void this.main.cancelJob(name)
  }

  reportProgress(name: string, share: number): void {
    if (this.state[name] !== undefined) this.setState({ [name]: share })
  }
}
