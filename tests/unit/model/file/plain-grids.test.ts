import { edit } from '@shared/edit/draft'
import { decodeText } from '@shared/model/file/decode'
import { readLevel, readPlainLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { newLevel } from '@shared/model/new-level'
import { withRepair } from '@shared/model/repairs'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { expect, test } from 'vitest'

const level = edit(newLevel({ width: 36, height: 4 }, { name: '守卫 "grids": {', corner: [-3, 30] }), (draft) => {
  draft.put('terrains', { id: 'moss', name: 'moss', symbol: 'u', color: '#00ff00' })
  draft.paint('terrain', (set) => (set(1, 1, 117), set(35, 3, 35)))
  draft.paint('danger', (set) => (set(0, 0, 255), set(4, 2, 10), set(35, 3, 1)))
}).level
const text = writeLevel(level)

const outcome = (read: () => unknown) => {
  try {
    return read()
  } catch (error) {
    return String(error)
  }
}

test.each([
  ['as Picket writes it', text],
  ['with a byte-order mark and Windows line ends', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['on one line', JSON.stringify(JSON.parse(text))],
  ['of the first release', readFileSync('tests/fixtures/cases/dangling-expectations.picket.json', 'utf8')],
  ['with a layer that is not listed', text.replace('"danger": {', '"other": {')],
  [
    'with paint that has come back on the map',
    writeLevel({
      ...level,
      layers: new Map(level.layers).set(
        'danger',
        withRepair(level.layers.get('danger')!, { type: 'paintOffMap', rows: { '-4,30': '010203' } }),
      ),
    }),
  ],
])('a level %s is read from its bytes, to the same level', (_, each) => {
  const bytes = Buffer.from(each)
  expect(readPlainLevel(bytes)).toEqual(readLevel(decodeText(bytes)))
})

test.each([
  ['a repeated row', text.replace(/"danger -3,30": "ff",/, '$& $&')],
  ['a key after the grids', text.replace(/\}\n$/, ', "corner": [0, 0]}')],
  ['a row that is too long', text.replace('"ff"', '"ffffffff"')],
  ['a row with half a cost', text.replace('"ff"', '"fff"')],
  ['no end', text.slice(0, -2)],
  ['a key of that name further in', text.replace('"settings": {', '$&"grids": {},')],
])('a file with %s is left to the JSON parser', (_, each) => {
  expect(each).not.toBe(text)
  expect(readPlainLevel(Buffer.from(each))).toBeUndefined()
})

test('whatever happens to the grids, the bytes give what the JSON parser gives, or nothing', () => {
  const start = text.lastIndexOf('"grids"')
  const at = fc.integer({ min: start - 4, max: text.length })
  const inserted = fc.constantFrom('', '00', ...('"\\{}[],: \n\t\0' + '019afF#u=-é'))
  fc.assert(
    fc.property(at, fc.nat(3), inserted, (offset, removed, added) => {
      const bytes = Buffer.from(text.slice(0, offset) + added + text.slice(offset + removed))
      const quick = outcome(() => readPlainLevel(bytes))
      return (
        quick === undefined ||
        isDeepStrictEqual(
          quick,
          outcome(() => readLevel(decodeText(bytes))),
        )
      )
    }),
    { numRuns: 1000, seed: 21 },
  )
})
