import { _electron } from '@playwright/test'
import { resolve } from 'node:path'
import { IS_ROOT } from '../../scripts/shell.mjs'

/** Chromium with no preload and none of Picket. */
export const launchBrowser = (profile: string) =>
  _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: [resolve('tests/support/browser.mjs'), `--user-data-dir=${profile}`, ...(IS_ROOT ? ['--no-sandbox'] : [])],
  })
