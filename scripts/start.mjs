import { ensureDependencies } from './dependencies.mjs'
import { ensureElectron } from './electron-runtime.mjs'
import { resolve } from 'node:path'
import { fail, hasDisplay, IS_ROOT, ROOT, run } from './shell.mjs'

ensureDependencies()
const isDev = process.argv.includes('--dev')
if (!isDev) run(process.execPath, ['scripts/build.mjs'])
if (!hasDisplay()) {
  fail(
    'There is no display, so the editor cannot open. The command line needs none:\n' +
      `  ${isDev ? 'npm run build && ' : ''}node out/cli/picket.js --help`,
  )
}
const electron = ensureElectron()
if (isDev) {
  run('electron-vite', ['dev', '--watch', ...(IS_ROOT ? ['--noSandbox'] : [])], { ELECTRON_EXEC_PATH: electron })
} else {
  const args = process.argv
    .slice(2)
    .map((arg) => (arg.startsWith('-') ? arg : resolve(process.env.INIT_CWD ?? '', arg)))
  // Chromium refuses to start its sandbox as root.
  run(electron, [ROOT, ...(IS_ROOT ? ['--no-sandbox'] : []), ...args])
}
