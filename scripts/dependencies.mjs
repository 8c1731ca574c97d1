import { existsSync, lstatSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, run } from './shell.mjs'

const MODULES = join(ROOT, 'node_modules')

/** @type {(lockFile: string) => Record<string, { version: string, optional?: boolean }>} */
const packagesIn = (lockFile) => (existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {})

/** Installs the npm packages unless each is there in the version that the lock file names. */
export function ensureDependencies() {
  // A linked folder is another checkout's, and `npm ci` would empty it.
  if (lstatSync(MODULES, { throwIfNoEntry: false })?.isSymbolicLink()) return
  const installed = packagesIn(join(MODULES, '.package-lock.json'))
  const isCurrent = Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || (path in installed ? installed[path].version === version : optional),
  )
  if (!isCurrent) run('npm', ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error'])
}
