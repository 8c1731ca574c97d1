import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runIn } from './command'
import { fixture, pinnedJson, unpackedFolder } from './fixtures'

const folder = unpackedFolder()

// `toMatchObject` allows added keys at any depth, and holds arrays to their length.
test.concurrent.each(readdirSync(fixture('cli')))('the command answers as in %s', async (file) => {
  for (const { command, ...pinned } of pinnedJson('cli', file)) {
    expect(await runIn(folder, command), command).toMatchObject(pinned)
  }
})
