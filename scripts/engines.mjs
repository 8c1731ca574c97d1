// Installs the programs that check the exports.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { ensureCondaPackage, ensureDebianPackages, fail, hasProgram } from './shell.mjs'

/** @returns {string} The path of a `dotnet` that has version 8 of the SDK. */
export function ensureDotnet() {
  if (/^8\./m.test(spawnSync('dotnet', ['--list-sdks'], { encoding: 'utf8' }).stdout ?? '')) return 'dotnet'
  return ensureCondaPackage('dotnet-sdk=8', join('lib', 'dotnet', 'dotnet'))
}

export function ensureTiledAndGodot() {
  ensureDebianPackages(['tiled', 'godot3-server'])
  const missing = ['tiled', 'tmxrasterizer', 'godot3-server'].filter((program) => !hasProgram(program))
  if (missing.length > 0) fail(`Install Tiled and headless Godot 3, and put these on the PATH: ${missing.join(', ')}`)
}

/** Unity's scripts run on Mono. The second package has the libraries of .NET Standard. */
export function ensureMono() {
  ensureDebianPackages(['mono-runtime', 'mono-devel'])
  if (!hasProgram('mono')) fail('Install Mono, and put `mono` on the PATH.')
}
