import type { AnalysisApi } from '@shared/protocol/analysis'
import type { DocumentApi, ShellApi } from '@shared/protocol/app'
import type { ExchangeApi } from '@shared/protocol/exchange'
import type { JobInput, JobOutcome, JobsApi, WindowJobName } from '@shared/protocol/jobs'
import type { LiveApi } from '@shared/protocol/live'
import type { ProjectApi } from '@shared/protocol/project'

/** An API as it is called from another process: every answer comes later. `Missing` is the answer to a failed call. */
type Remote<Api, Missing = never> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Result | Missing>
    : never
}

/** A call that fails in the main process shows its own notice, and answers undefined. */
export interface MainProcess extends Remote<
  ShellApi & DocumentApi & JobsApi & ExchangeApi & AnalysisApi & ProjectApi,
  undefined
> {
  // Said again because a mapped type loses the tie between a name and its output.
  runJob<Name extends WindowJobName>(name: Name, input: JobInput<Name>): Promise<JobOutcome<Name> | undefined>
}

export type LiveWorker = Remote<LiveApi>

/** All that a session reaches outside itself. */
export interface Hosts {
  main: MainProcess
  liveWorker: LiveWorker
  clipboard: Pick<Clipboard, 'readText' | 'writeText'>
  /** Calls back when the window next draws. */
  onNextFrame(callback: () => void): void
}
