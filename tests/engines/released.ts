import assert from 'node:assert/strict'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensureDotnet } from '../../scripts/engines.mjs'
import { runProgram } from './programs'

const PINNED = join(import.meta.dirname, '../fixtures/release-1')

/** A program written for the first release must still build on the C# core, load its export and print the same. */
export async function checkReleased(folder: string) {
  const dotnet = ensureDotnet()
  const env = {
    DOTNET_CLI_TELEMETRY_OPTOUT: '1',
    DOTNET_NOLOGO: '1',
    DOTNET_CLI_HOME: folder,
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
  }
  const [project, bin] = [join(folder, 'Released'), join(folder, 'bin')]
  cpSync(join(import.meta.dirname, 'dotnet'), folder, { recursive: true })
  cpSync('engines/unity/Runtime/Core', join(folder, 'Core'), { recursive: true })
  cpSync(join(PINNED, 'programs/csharp'), project, { recursive: true })
  runProgram(dotnet, ['build', project, '-c', 'Release', '-o', bin, '--disable-build-servers', '-v', 'q'], env)

  const output = runProgram(dotnet, [join(bin, 'Released.dll'), join(PINNED, 'exports/unity.json')], env)
  const pinned = readFileSync(join(PINNED, 'programs/csharp.output.txt'), 'utf8').trimEnd().split('\n')
  assert.deepEqual(output.trimEnd().split(/\r?\n/), pinned)
  return `the same ${pinned.length} lines from the first release's C# program`
}
