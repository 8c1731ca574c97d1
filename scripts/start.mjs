import { resolve } from 'node:path'
import { ensureDependencies } from './dependencies.mjs'
import { ensureElectron, runEditor } from './electron-runtime.mjs'
import { fail, hasDisplay, IS_ROOT, ROOT, run } from './shell.mjs'

ensureDependencies()
const isDev = process.argv.includes('--dev')
if (isDev) await (await import('./review.mjs')).buildReview()
else run(process.execPath, ['scripts/build.mjs'])
if (!hasDisplay()) {
  fail(
    'There is no display, so the editor cannot open. The command line needs none:\n' +
      `  ${isDev ? 'npm run build && ' : ''}node out/cli/picket.js --help`,
  )
}
if (isDev) {
  run('electron-vite', ['dev', '--watch', ...(IS_ROOT ? ['--noSandbox'] : [])], {
    ELECTRON_EXEC_PATH: ensureElectron(),
  })
} else {
  // npm runs scripts in the project's folder, and a file is named from where the user stands.
  const args = process.argv
    .slice(2)
    .map((arg) => (arg.startsWith('-') ? arg : resolve(process.env.INIT_CWD ?? '', arg)))
  process.exitCode = await runEditor(ROOT, args)
}
