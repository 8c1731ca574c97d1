import { test as base } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Readable } from 'node:stream'

/** Set by `scripts/with-electron.mjs` where there is no real display: the size and depth of a virtual one. */
const VIRTUAL_SCREEN = process.env.PICKET_VIRTUAL_SCREEN

/** Windows on one display compete for focus and the clipboard, so each worker gets a virtual display of its own. */
export const test = base.extend<object, { display: undefined }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (!VIRTUAL_SCREEN) return use(undefined)
      // Unless told not to, it starts over when an app ends, and turns away the next that comes meanwhile.
      const args = ['-displayfd', '3', '-screen', '0', VIRTUAL_SCREEN, '-nolisten', 'tcp', '-noreset']
      const server = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] })
      const ended = once(server, 'exit')
      const number = Buffer.concat(await (server.stdio[3] as Readable).toArray()).toString()
      if (number === '') throw new Error('Xvfb did not start')
      process.env.DISPLAY = `:${number.trim()}`
      await use(undefined)
      server.kill()
      await ended
    },
    { scope: 'worker', auto: true },
  ],
})
