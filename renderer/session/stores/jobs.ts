import type { JobInput, JobName, JobOutcome, WindowJobName } from '@shared/protocol/jobs'
import type { MainProcess } from '../hosts'
import { Store } from './store'

/** The share done of each background job that is running. */
export class JobStore extends Store<Partial<Record<JobName, number>>> {
  private readonly latestRuns = new Map<JobName, symbol>()

  constructor(private readonly main: MainProcess) {
    super({})
  }

  /** Runs a job on the level as it is now, in place of any run of that name still going. */
  async run<Name extends WindowJobName>(name: Name, input: JobInput<Name>): Promise<JobOutcome<Name>> {
    const run = Symbol(name)
    this.latestRuns.set(name, run)
    this.setState({ [name]: 0 })
    const outcome = await this.main.runJob(name, input)
    if (this.latestRuns.get(name) !== run) return { status: 'cancelled' }
    this.setState({ [name]: undefined })
    return outcome ?? { status: 'cancelled' }
  }

  cancel(name: WindowJobName): void {
    if (this.state[name] !== undefined) void this.main.cancelJob(name)
  }

  reportProgress(name: JobName, share: number): void {
    if (this.state[name] !== undefined) this.setState({ [name]: share })
  }
}
