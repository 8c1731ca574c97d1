import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { text } from 'node:stream/consumers'
import { CLI, CLI_ENV } from '../../support/cli'

/**
 * Runs a command line in which `@name` is a file of the folder, and takes the folder out of what it gives.
 * Unlike `picket`, it does not block, so that several can run at once.
 */
export async function runIn(folder: string, line: string) {
  const args = line.split(' ').map((word) => (word.startsWith('@') ? join(folder, word.slice(1)) : word))
  const child = spawn(process.execPath, [CLI, ...args], { env: CLI_ENV, stdio: ['ignore', 'pipe', 'ignore'] })
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'close')])
  const strip = (value: string) => value.replaceAll(folder + sep, '')
  const junit = args.indexOf('--junit')
  return {
    status,
    json: stdout ? JSON.parse(stdout, (_, value) => (typeof value === 'string' ? strip(value) : value)) : null,
    ...(junit >= 0 && { junit: strip(readFileSync(args[junit + 1], 'utf8')).split('\n') }),
  }
}
