import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { picket, scratchFolder } from '../support/cli'

const fixture = (name: string) => `tests/fixtures/merges/${name}.picket.json`

test.each([
  [
    'merged-crop-and-npc',
    1,
    { severity: 'error', code: 'off-map', cell: [89, 40], message: expect.stringContaining('93, 40') },
  ],
  ['merged-two-terrains', 0, { severity: 'warning', code: 'same-symbol' }],
])('check lists the trouble of %s, the other commands work, and none rewrites it', (name, status, problem) => {
  const folder = scratchFolder()
  const file = join(folder, 'level.picket.json')
  cpSync(fixture(name), file)
  const checked = picket('check', file, '--json')
  expect(checked.status).toBe(status)
  expect(checked.json().problems).toContainEqual(expect.objectContaining(problem))
  expect(picket('simulate', file, '--seconds', '1').status).toBe(0)
  expect(picket('analyze', file, '--seconds', '1').status).toBe(0)
  expect(picket('export', file, '--target', 'unity', '-o', join(folder, 'out.json')).status).toBe(0)
  expect(readFileSync(file)).toEqual(readFileSync(fixture(name)))
})

test('check exits with 2 on a repeated key, and names its line', () => {
  const { status, stderr } = picket('check', fixture('duplicate-key'))
  expect(status).toBe(2)
  expect(stderr).toContain('Line 464 repeats the key “0,0” of line 463')
})
