import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { fixture, pinnedJson } from './fixtures'

test('a program on the released picket/runtime gives the same output', () => {
  const output = execFileSync(process.execPath, [fixture('programs/runtime.mjs'), fixture('exports')], {
    encoding: 'utf8',
  })
  expect(JSON.parse(output)).toMatchObject(pinnedJson('programs/runtime.output.json'))
})
