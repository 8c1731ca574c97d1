import { LIMITS } from '@shared/model/limits'
import { expect, test } from 'vitest'
import { openLevel } from '../../../electron/files/open-level'
import { isPlaytest, openPlaytest } from '../../../electron/files/open-playtest'
import { playDepot } from '../../support/games'

const text = playDepot().playtest()
const NAME = 'run.picket-playtest.json'
const altered = (changes: object) => JSON.stringify({ ...JSON.parse(text), ...changes })

test('a playtest is read as the game wrote it, also as Windows saves it', () => {
  const indented = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')
  for (const bytes of [Buffer.from(text), Buffer.from(`\uFEFF${indented}`, 'utf16le')]) {
    expect(isPlaytest('bug 12.txt', bytes)).toBe(true)
    expect(openPlaytest(NAME, bytes)).toEqual(JSON.parse(text))
  }
})

test('a file is a playtest by its name or its format, and not by a mention', () => {
  expect(isPlaytest('run.picket-playtest (1).json', Buffer.from(''))).toBe(true)
  expect(isPlaytest('map.json', Buffer.from('{"name": "picket-playtest"}'))).toBe(false)
})

test.each([
  ['is empty', ''],
  ['is not valid JSON', text.slice(0, 500)],
  ['This is not a playtest', playDepot().save()],
  ['This is not a playtest', 'null'],
  ['format version 2, from a newer runtime', altered({ formatVersion: 2 })],
  ['“formatVersion” is wrong', altered({ formatVersion: '1' })],
  ['“ticks” is wrong', altered({ ticks: undefined })],
  ['“ticks” is wrong', altered({ ticks: 72_001 })],
  ['“hash” is wrong', altered({ hash: '' })],
  ['“inputs[0].type” is wrong', altered({ inputs: [{ type: 'fly', at: 0 }] })],
  ['more than 500000 inputs', altered({ inputs: Array(LIMITS.inputs + 1).fill(0) })],
])('a bad playtest is refused with: %s', (cause, bad) => {
  expect(() => openPlaytest(NAME, Buffer.from(bad))).toThrow(cause)
})

test('a playtest that is given as a level is told for what it is', () => {
  expect(() => openLevel('run.json', Buffer.from(text))).toThrow('This is a playtest, not a level.')
})
