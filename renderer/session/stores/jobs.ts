import type { JobName, JobOutcome } from '@shared/protocol/jobs'
import { createStore } from 'zustand/vanilla'
import { main } from '../connection'

/** The share done of each job that is running. */
export const jobStore = createStore<Record<string, number | undefined>>(() => ({}))

const latestRun = new Map<JobName, symbol>()

export function reportProgress(name: string, share: number): void {
  if (jobStore.getState()[name] !== undefined) jobStore.setState({ [name]: share })
}

/** Runs a job in the background on the level as it is now, in place of any run of that name still going. */
export async function runJob<Output>(name: JobName, input: unknown): Promise<JobOutcome<Output>> {
  const run = Symbol(name)
  latestRun.set(name, run)
  jobStore.setState({ [name]: 0 })
  const outcome = await main.runJob(name, input)
  if (latestRun.get(name) !== run) return { status: 'cancelled' }
  jobStore.setState({ [name]: undefined })
  return (outcome ?? { status: 'cancelled' }) as JobOutcome<Output>
}

export const cancelJob = (name: JobName): void => void main.cancelJob(name)
