// The first release, to measure against on the same machine.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, renameSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'

const COMMIT = '145b4a4'

/** A folder with its sources, which borrows this checkout's packages. It is kept for the next run. */
export function releaseFolder() {
  const folder = join(tmpdir(), `picket-${COMMIT}`)
  if (existsSync(folder)) return folder
  const fresh = mkdtempSync(`${folder}-`)
  execFileSync('tar', ['-x', '-C', fresh], { input: execFileSync('git', ['archive', COMMIT], { maxBuffer: 1 << 28 }) })
  symlinkSync(resolve('node_modules'), join(fresh, 'node_modules'))
  renameSync(fresh, folder)
  return folder
}

/** One of its modules, by its path from the root, such as `shared/simulation/simulation.ts`. */
export const importRelease = (path: string) => import(pathToFileURL(join(releaseFolder(), path)).href)
