import { spawnSync } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

export const CLI = resolve('out/cli/picket.js')

/** Node 20 would spend a fifth of a short run on loading these certificates, which only a download needs. */
export const CLI_ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined }

/** Runs the built command. */
export function picket(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    env: CLI_ENV,
    maxBuffer: 1 << 30,
  })
  return { status, stdout, stderr, json: () => JSON.parse(stdout) }
}

let root: string | undefined

/** A new empty folder, removed when the process ends. */
export function scratchFolder() {
  if (!root) {
    // The temporary folder lies behind a link on macOS, and may have a shortened name on Windows.
    const created = (root = mkdtempSync(join(realpathSync.native(tmpdir()), 'picket-')))
    process.on('exit', () => rmSync(created, { recursive: true, force: true, maxRetries: 10 }))
  }
  return mkdtempSync(join(root, 'test-'))
}
