import type { DocumentApi, Envelope, ShellApi, WindowApi } from '@shared/protocol/app'
import type { AnalysisApi } from '@shared/protocol/analysis'
import type { ExchangeApi } from '@shared/protocol/exchange'
import type { JobsApi } from '@shared/protocol/jobs'
import type { LiveApi, LiveEvents } from '@shared/protocol/live'
import { createBirpc, type ChannelOptions } from 'birpc'

declare global {
  interface Window {
    picket: { connect(): void; openDropped(file: File): void }
  }
}

/** A call that fails in the main process shows its own notice, and answers undefined. */
export type Fallible<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Result | undefined
    : never
}

const receivers = new Map<Envelope['channel'], (data: unknown) => void>()
let port: MessagePort | undefined

const over = (name: Envelope['channel']): ChannelOptions & { timeout: number } => ({
  post: (data) => port?.postMessage({ channel: name, data }),
  on: (receive) => void receivers.set(name, receive),
  timeout: -1,
})

/** Filled in as the window starts. */
export const windowHandlers: Partial<WindowApi> = {}
export const liveHandlers: Partial<LiveEvents> = {}

export const main = createBirpc<Fallible<ShellApi & DocumentApi & JobsApi & ExchangeApi & AnalysisApi>>(
  windowHandlers,
  {
    ...over('main'),
    eventNames: ['revise', 'resync', 'setMenu', 'setView', 'setPreferences'],
  },
)

export const liveWorker = createBirpc<LiveApi>(liveHandlers, {
  ...over('live'),
  eventNames: ['watch', 'play', 'pause', 'step', 'seek', 'reset', 'setSpeed', 'inject', 'frameShown'],
})

/** Asks the main process for the window's one port. */
export function connect(): Promise<void> {
  return new Promise((resolve) => {
    window.addEventListener('message', ({ source, data, ports }) => {
      if (source !== window || data !== 'picket-port') return
      port = ports[0]
      port.onmessage = ({ data: envelope }: MessageEvent<Envelope>) => receivers.get(envelope.channel)?.(envelope.data)
      resolve()
    })
    window.picket.connect()
  })
}
