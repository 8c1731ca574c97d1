import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

/** Runs a program to its end, and throws its output if it fails. */
export function runProgram(program: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    timeout: 300_000,
    maxBuffer: 1 << 28,
  })
  if (status !== 0) throw new Error(`${program} failed: ${error?.message ?? ''}\n${stdout}\n${stderr}`)
  return stdout
}

export const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'))
