import { expect, test } from 'vitest'
import { picket } from '../support/cli'

const LEVEL = 'tests/fixtures/cases/dangling-expectations.picket.json'

test('expectations about a mistyped NPC fail, and the rest still pass', () => {
  const { status, stdout } = picket('test', LEVEL)
  expect([status, stdout.trim().split('\n').at(-1)]).toEqual([1, '7 passed, 4 failed'])
})

test('a mistyped NPC is an error of each scenario that names it', () => {
  const { status, json } = picket('check', LEVEL, '--json')
  expect(status).toBe(1)
  expect(json().problems).toMatchObject(
    ['chase', 'retreat'].map((id) => ({ code: 'missing-reference', subject: { table: 'scenarios', id } })),
  )
})
