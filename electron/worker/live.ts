import type { FromLiveWorker, LiveApi, LiveEvents, ToLiveWorker } from '@shared/protocol/live'
import { createBirpc } from 'birpc'
import { parentPort } from 'node:worker_threads'
import { LiveHost } from './live-host'

const post = (message: FromLiveWorker): void => parentPort?.postMessage(message)

const api: Partial<LiveApi> = {}
let host: LiveHost | undefined
let receive: ((data: unknown) => void) | undefined

const page = createBirpc<LiveEvents>(api, {
  post: (data) => post({ type: 'call', data }),
  on: (listener) => void (receive = listener),
  eventNames: ['plans', 'frame', 'timeline', 'probe', 'reach', 'problems', 'lab'],
  // Thousands of small arrays are slow to copy, and the main process would copy them twice. Text it only passes on.
  serialize: (call: { m?: string }) => (call.m === 'plans' || call.m === 'problems' ? JSON.stringify(call) : call),
  // After a fault the state cannot be trusted. The main process starts another worker.
  onFunctionError: (error) => {
    throw error
  },
})

parentPort?.on('message', (message: ToLiveWorker) => {
  if (message.type === 'snapshot') {
    if (host) host.load(message.snapshot)
    else Object.assign(api, (host = new LiveHost(message.snapshot, page)).api)
  } else if (message.type === 'revision') {
    if (!host?.revise(message.revision)) post({ type: 'missedRevision' })
  } else if (host) {
    receive?.(message.data)
  }
})
