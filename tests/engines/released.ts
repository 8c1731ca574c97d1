import assert from 'node:assert/strict'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { dotnetIn } from './dotnet'

const PINNED = join(import.meta.dirname, '../fixtures/release-1')

/** A program written for the first release must still build on the C# core, load its export and print the same. */
export async function checkReleased(folder: string) {
  const dotnet = dotnetIn(folder)
  cpSync(join(PINNED, 'programs/csharp'), join(folder, 'Released'), { recursive: true })
  await dotnet.build('Released')
  const output = await dotnet.run('Released', join(PINNED, 'exports/unity.json'))
  const pinned = readFileSync(join(PINNED, 'programs/csharp.output.txt'), 'utf8').trimEnd().split('\n')
  assert.deepEqual(output, pinned)
  return `the same ${pinned.length} lines from the first release's C# program`
}
