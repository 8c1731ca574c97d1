import { expect, test } from 'vitest'
import { levelText, pinnedJson } from './fixtures'
import { traceLevel } from './trace'

test.each(Object.entries(pinnedJson('traces.json')))('%s plays and looks as released', (name, pinned) => {
  expect(traceLevel(levelText(name))).toEqual(pinned)
})
