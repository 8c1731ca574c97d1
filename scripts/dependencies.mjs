import { existsSync, lstatSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, run } from './shell.mjs'

/** Installs the npm packages unless they are at least as new as the lock file. */
export function ensureDependencies() {
  // A linked folder is another checkout's, and `npm ci` would empty it.
  if (lstatSync(join(ROOT, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) return
  const installed = join(ROOT, 'node_modules', '.package-lock.json')
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(join(ROOT, 'package-lock.json')).mtimeMs) return
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error'])
}
