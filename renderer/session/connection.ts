import type { Envelope, WindowApi } from '@shared/protocol/app'
import type { LiveEvents } from '@shared/protocol/live'
import { createBirpc, type ChannelOptions } from 'birpc'
import type { Hosts, LiveWorker, MainProcess } from './hosts'

declare global {
  interface Window {
    picket: { connect(): void; openDropped(file: File): void }
  }
}

export interface Connection extends Pick<Hosts, 'main' | 'liveWorker'> {
  /** Says what answers the calls that come the other way. */
  answerWith(windowApi: WindowApi, liveEvents: LiveEvents): void
}

/** Asks the main process for the window's one port. */
function requestPort(): Promise<MessagePort> {
  return new Promise((resolve) => {
    window.addEventListener('message', ({ source, data, ports }) => {
      if (source === window && data === 'picket-port') resolve(ports[0])
    })
    window.picket.connect()
  })
}

export async function connect(): Promise<Connection> {
  const port = await requestPort()
  const receivers = new Map<Envelope['channel'], (data: unknown) => void>()
  port.onmessage = ({ data: envelope }: MessageEvent<Envelope>) => receivers.get(envelope.channel)?.(envelope.data)
  const over = (channel: Envelope['channel']): ChannelOptions & { timeout: number } => ({
    post: (data) => port.postMessage({ channel, data }),
    on: (receive) => void receivers.set(channel, receive),
    timeout: -1,
  })
  const [windowHandlers, liveHandlers] = [{}, {}]
  return {
    main: createBirpc<MainProcess>(windowHandlers, {
      ...over('main'),
      eventNames: ['revise', 'resync', 'setMenu', 'setView', 'setPreferences'],
    }),
    liveWorker: createBirpc<LiveWorker>(liveHandlers, {
      ...over('live'),
      deserialize: (data: unknown): unknown => (typeof data === 'string' ? JSON.parse(data) : data),
      eventNames: ['watch', 'play', 'pause', 'step', 'seek', 'reset', 'rehearse', 'setSpeed', 'inject', 'frameShown'],
    }),
    answerWith(windowApi, liveEvents) {
      Object.assign(windowHandlers, windowApi)
      Object.assign(liveHandlers, liveEvents)
    },
  }
}
