import { chromium, expect, test } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { scratchFolder } from '../support/cli'
import { Editor } from '../support/editor'

const FOLDER = resolve('dist/linux-unpacked')

test('the packaged app opens an example, shows routes from its worker, and cannot be made to run as Node', async () => {
  expect(readdirSync(join(FOLDER, 'resources'))).toEqual(['app.asar'])
  const profile = scratchFolder()
  // With the fuses set, Playwright cannot attach to the main process, so it drives the page through Chromium's own port.
  const args = [`--user-data-dir=${profile}`, '--remote-debugging-port=0', '--inspect=0', '--lang=en-US']
  const app = spawn(join(FOLDER, 'picket'), [...args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '--require=./no-such-file' },
  })
  const ended = once(app, 'exit')
  let log = ''
  app.stderr.on('data', (text) => (log += text))
  try {
    await expect.poll(() => log).toContain('DevTools listening on')
    const browser = await chromium.connectOverCDP(/ws:\/\/127\.0\.0\.1\S+/.exec(log)![0])
    await expect.poll(() => browser.contexts()[0].pages().length).toBe(1)
    const editor = new Editor(browser.contexts()[0].pages()[0])
    editor.page.setDefaultTimeout(20_000)
    await expect(editor.page.getByRole('heading', { name: 'courtyard' })).toBeVisible()
    await expect(editor.page.getByRole('timer'), 'the worker plays the example').toHaveText(/[1-9]/)

    const { objects } = JSON.parse(readFileSync('examples/courtyard.picket.json', 'utf8'))
    const route = Object.values<{ name: string; waypoints?: unknown }[]>(objects)
      .flat()
      .find((item) => item.waypoints)!
    await editor.press('Escape')
    await editor.page.getByRole('tab', { name: 'Objects' }).click()
    await editor.page.locator('.entry', { hasText: route.name }).first().click()
    await expect(editor.page.getByRole('status', { name: 'Lap' }).first()).toHaveText(/cost [1-9]\d*, lap \d/)
    expect(log, 'Node’s inspector stays shut').not.toContain('Debugger listening')
    expect(existsSync(join(profile, 'settings.json'))).toBe(true)
  } finally {
    app.kill('SIGKILL')
    await ended
  }
})
