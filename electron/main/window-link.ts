import type { Envelope, WindowApi } from '@shared/protocol/app'
import { createBirpc, type BirpcReturn } from 'birpc'
import { MessageChannelMain, type MessagePortMain, type WebContents } from 'electron'

export type Handlers = Record<string, (...args: unknown[]) => unknown>

/** The main process's end of one page's port. A page that reloads gets a new one. */
export class WindowLink {
  readonly page: BirpcReturn<WindowApi, Handlers>
  private readonly port: MessagePortMain

  constructor(contents: WebContents, handlers: Handlers, toLiveWorker: (data: unknown) => void) {
    const { port1, port2 } = new MessageChannelMain()
    this.port = port1
    this.page = createBirpc<WindowApi, Handlers>(handlers, {
      post: (data) => this.post({ channel: 'main', data }),
      on: (receive) =>
        void port1.on('message', ({ data: envelope }: { data: Partial<Envelope> | null }) => {
          if (typeof envelope?.data !== 'object' || envelope.data === null) return
          if (envelope.channel === 'main') receive(envelope.data)
          else if (envelope.channel === 'live') toLiveWorker(envelope.data)
        }),
      resolver: (name, resolved) => (Object.hasOwn(handlers, name) ? resolved : undefined),
      eventNames: [
        'fileChanged',
        'openingsChanged',
        'shelfChanged',
        'preferencesChanged',
        'notify',
        'runCommand',
        'offerImport',
        'sendSnapshot',
        'jobProgress',
        'liveWorkerStarted',
        'projectChanged',
        'projectLevelsChanged',
        'showMoment',
      ],
      timeout: -1,
    })
    port1.start()
    contents.postMessage('port', null, [port2])
  }

  post(envelope: Envelope): void {
    this.port.postMessage(envelope)
  }

  close(): void {
    this.page.$close()
    this.port.close()
  }
}
