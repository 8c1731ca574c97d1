// Installs the programs that check the exports.
import { existsSync } from 'node:fs'
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { CACHE, ensureDebianPackages, fail, hasProgram, run } from './shell.mjs'

const DOTNET_PREFIX = join(CACHE, 'dotnet-8')

/** @returns {string} The path of a `dotnet` that has version 8 of the SDK. */
export function ensureDotnet() {
  if (/^8\./m.test(spawnSync('dotnet', ['--list-sdks'], { encoding: 'utf8' }).stdout ?? '')) return 'dotnet'
  const executable = join(DOTNET_PREFIX, 'lib', 'dotnet', 'dotnet')
  if (existsSync(executable)) return executable
  if (!hasProgram('micromamba'))
    fail('Install the .NET SDK 8, or micromamba so that it can be fetched from conda-forge.')
  run('micromamba', ['create', '-q', '-y', '-p', DOTNET_PREFIX, '-c', 'conda-forge', 'dotnet-sdk=8'])
  return executable
}

export function ensureTiledAndGodot() {
  ensureDebianPackages(['tiled', 'godot3-server'])
  const missing = ['tiled', 'tmxrasterizer', 'godot3-server'].filter((program) => !hasProgram(program))
  if (missing.length > 0) fail(`Install Tiled and headless Godot 3, and put these on the PATH: ${missing.join(', ')}`)
}
