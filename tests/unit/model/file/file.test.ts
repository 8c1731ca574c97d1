import { edit } from '@shared/edit/draft'
import { FORMAT_VERSION } from '@shared/model/file/file-schema'
import { readLevel } from '@shared/model/file/read'
import { decodeText } from '@shared/model/file/decode'
import { writeLevel } from '@shared/model/file/write'
import { newLevel } from '@shared/model/new-level'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { rowsOf } from '../../../support/levels'
import { lookAlikeLevel } from '../../../support/merge-edits'

const fixture = (version: number) => readFileSync(`tests/fixtures/levels/version-${version}.picket.json`, 'utf8')
const text = fixture(FORMAT_VERSION)
const json = () => JSON.parse(text)
const readWith = (changes: object) => () => readLevel(JSON.stringify({ ...json(), ...changes }))

test.each(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1))(
  'a level of version %i opens whole',
  (version) => {
    const { level, warnings } = readLevel(fixture(version))
    expect(warnings).toEqual([])
    expect(level.npcs.get('ann')).toMatchObject({ name: '守卫', routeId: 'round', properties: [{ value: 'key' }] })
    const [x, y] = level.npcs.get('ann')!.cell
    expect(level.grids.get('danger')![(y - 2) * level.width + x + 1]).toBe(200)
    // Since version 2, the keys of a layer's rows begin with its id.
    const valuesOf = (file: string) => JSON.parse(file.replaceAll(/"(danger|light) (?=-?\d)/g, '"'))
    const { presets, objects, ...stored } = valuesOf(fixture(version))
    const written = valuesOf(writeLevel(level))
    expect(written).toMatchObject({ ...stored, ...(presets && { npcTypes: presets }), formatVersion: FORMAT_VERSION })
    // An NPC's file leaves out what its type gives.
    for (const object of Object.values(written.objects).flat()) {
      const { id, name, ...type } = written.npcTypes.find((each) => each.id === object.typeId) ?? {}
      Object.assign(object, { ...type, ...object })
    }
    expect(written.objects).toMatchObject(objects)
  },
)

test('saving an unchanged level changes no byte', () => {
  expect(writeLevel(readLevel(text).level)).toBe(text)
})

test('every cell of a level with partial blocks comes back', () => {
  const { level } = edit(newLevel({ width: 70, height: 33 }), (draft) =>
    draft.paint('light', (set) => {
      for (let index = 0; index < 70 * 33; index++) set(index % 70, Math.floor(index / 70), (index * 7) % 256)
    }),
  )
  expect(readLevel(writeLevel(level)).level).toEqual(level)
})

test('unknown keys survive an edit and a save at every depth', () => {
  const KEYED_BY_ID = ['grids', 'terrainCosts', 'layerWeights', 'npcHealth', 'params']
  const mark = (value: unknown, key: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => mark(item, ''))
    if (typeof value !== 'object' || value === null || KEYED_BY_ID.includes(key)) return value
    const marked = Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mark(item, name)]))
    return key === 'objects' ? marked : { ...marked, studio: { notes: [1, { by: null }] } }
  }
  const marked = mark(json(), '')
  const { level } = edit(readLevel(JSON.stringify(marked)).level, (draft) => {
    for (const speed of [5, 2]) draft.update('npcs', 'ann', { speed })
  })
  expect(JSON.parse(writeLevel(level))).toEqual(marked)
})

test('a newer version is refused', () => {
  expect(readWith({ formatVersion: FORMAT_VERSION + 1, grids: 'new' })).toThrow('from a newer Picket')
})

test('conflict markers, broken JSON and other encodings are named with their line', () => {
  const withLine = (line: string) => text.split('\n').toSpliced(4, 0, line).join('\n')
  expect(() => readLevel(withLine('<<<<<<< HEAD'))).toThrow('Line 5 is a git conflict marker')
  expect(() => readLevel(withLine('oops'))).toThrow('Line 5, column 1')
  expect(() => decodeText(Buffer.from('{\n"name": "café"}', 'latin1'))).toThrow('Line 2 is not UTF-8')
})

test('a level past a limit is refused', () => {
  const many = (count: number, item: object) =>
    Array.from({ length: count }, (_, index) => ({ ...item, id: `i${index}`, name: '' }))
  const nested = (depth: number): object => ({
    id: `n${depth}`,
    type: 'invert',
    children: depth > 1 ? [nested(depth - 1)] : [],
  })
  const tree = (depth: number) => ({ trees: [{ id: 'guard', name: '', root: nested(depth) }] })
  expect(readWith({ width: 2049 })).toThrow('1 to 2048')
  expect(readWith({ layers: many(17, { color: '#000000' }) })).toThrow('16 cost layers')
  expect(readWith({ objects: { '0,0': many(10_001, { kind: 'door', cell: [0, 0] }) } })).toThrow('10000 objects')
  expect(readWith(tree(65))).toThrow('64 nodes deep')
  expect(readWith(tree(64))).not.toThrow()
  expect(() => readLevel('['.repeat(1e5) + ']'.repeat(1e5))).toThrow('nested')
})

test('a resized level counts cells from its top left, and its file from where that was', () => {
  const { level } = readLevel(fixture(2))
  expect(json()).toMatchObject({ corner: [-2, -1], width: 10, height: 6 })
  expect(json().objects['0,0'][0]).toMatchObject({ id: 'ann', cell: [1, 3] })
  expect(level.npcs.get('ann')!.cell).toEqual([3, 4])
  expect(level.scenarios.get('alarm')!.playerPath).toEqual([
    { cell: [7, 4], gait: 'walk', action: 'none', aim: null, until: 0, wait: 0 },
  ])
  expect(rowsOf(level).slice(0, 3)).toEqual(['u.........', '..########', '..#..3.=.#'])
})

test('no line that holds a value is like another', () => {
  const lines = writeLevel(lookAlikeLevel())
    .split('\n')
    .map((line) => line.trim().replace(/,$/, ''))
    .filter((line) => !/^[\]}, ]*("[^"]*":)?[ [\]{}]*$/.test(line))
  expect(lines.length).toBeGreaterThan(300)
  expect(lines.filter((line, index) => lines.indexOf(line) !== index)).toEqual([])
})

test('what is there only for git may be left out, or be wrong', () => {
  const bare = text.replaceAll(/"of": "[^"]*", |"shape": .*/g, '').replaceAll('"danger ', '"copied ')
  expect(writeLevel(readLevel(bare).level)).toBe(text)
})

test('a version 1 door, zone or node with keys of its own stays what it was', () => {
  const old = JSON.parse(fixture(1))
  old.variables = 'mine'
  old.objects['0,0'].push(
    { kind: 'door', id: 'hatch', name: '', cell: [1, 1], width: 32, key: 'gold', opensFor: 'staff' },
    { kind: 'zone', id: 'pit', name: '', cell: [1, 1], onEnter: 'fall()' },
  )
  old.trees[0].root = { id: 'n', type: 'setVariable', params: { pace: 'fast' } }
  const { level } = readLevel(JSON.stringify(old))
  expect(level.unknownKeys.variables_).toBe('mine')
  expect(level.doors.get('hatch')).toMatchObject({ width: 1, width_: 32, key: '', key_: 'gold', opensFor: 'nobody' })
  expect(level.zones.get('pit')).toMatchObject({ onEnter: [], onEnter_: 'fall()' })
  expect(level.trees.get(old.trees[0].id)!.root).toMatchObject({ type: 'setVariable_', params: { pace_: 'fast' } })
})

test('a version 1 key whose name now has a meaning is kept under another, and the user is told', () => {
  const old = JSON.parse(fixture(1))
  Object.assign(old, { corner: 'north', corner_: 'taken', tally: 7 })
  old.settings.corner = [9, 9]
  old.objects['0,0'][0].repairs = [{ type: 'madeUp' }]
  old.objects['0,0'][4].waypoints[0].of = 'the king'
  old.trees[0].shape = 'oak'
  old.trees[0].root.children[0].of = 'mine'
  const { level, warnings } = readLevel(JSON.stringify(old))
  const saved = JSON.parse(writeLevel(level))
  expect(saved).toMatchObject({ corner: [0, 0], corner__: 'north', corner_: 'taken', tally_: 7 })
  expect(saved.settings.corner_).toEqual([9, 9])
  expect(saved.objects['0,0'][0].repairs_).toEqual([{ type: 'madeUp' }])
  expect(saved.objects['0,0'][4].waypoints[0].of_).toBe('the king')
  expect([saved.trees[0].shape_, saved.trees[0].root.children[0].of_]).toEqual(['oak', 'mine'])
  const renamed = warnings.map(({ params }) => params!.renamed)
  expect(renamed).toEqual(['corner__', 'corner_', 'tally_', 'repairs_', 'shape_', 'of_'])
})

test('a malformed version 1 file is refused by its key', () => {
  const readOld = (changes: object) => () => readLevel(JSON.stringify({ ...JSON.parse(fixture(1)), ...changes }))
  for (const key of ['settings', 'objects', 'trees', 'scenarios', 'layers', 'grids']) {
    for (const value of [null, 'text', [null], { a: null }].slice(0, key === 'settings' ? 3 : 4)) {
      expect(readOld({ [key]: value })).toThrow(new RegExp(`^“${key}.*” is wrong`))
    }
  }
})

test.each([
  [
    'a region',
    readFileSync('tests/fixtures/merges/duplicate-key.picket.json', 'utf8'),
    /^Line 464 .* “0,0” of line 463/,
  ],
  ['a field', '{"formatVersion": 2,\n"a": [{"b": 1,\n"c": {"b": 2},\n"b": 3}]}', /^Line 4 .* “b” of line 2/],
  ['a key spelt in two ways', '{"formatVersion": 2, "a": 1,\n"\\u0061": 2}', /^Line 2 .* “a” of line 1/],
])('a repeat of %s is refused with both lines', (_, file, complaint) => {
  expect(() => readLevel(file)).toThrow(complaint)
})

test('quotes, colons and backslashes in a name are no keys', () => {
  const name = '\\": {"id": 1, "id": 2} \\\\'
  const { level } = edit(readLevel(text).level, (draft) => draft.update('npcs', 'ann', { name }))
  expect(readLevel(writeLevel(level)).level.npcs.get('ann')!.name).toBe(name)
})

test.each([
  ['"#..3.=.#"', '"#..3.=."', 'should hold 8 cells'],
  ['"#..3.=.#"', '"#..墙.=.#"', 'no terrain has the symbol “墙”'],
  ['"#..3.=.#"', '"#..3.=.# mud"', 'which terrain a symbol is'],
  ['"0,1": "#..3.=.#",', '', 'the row is missing'],
  ['"danger 0,1"', '"danger"', 'must end with its first cell'],
  ['"0000c8"', '"0000c"', 'two hexadecimal digits'],
  ['"0000c8"', `"${'01'.repeat(33)}"`, 'should hold 32 cells'],
])('a row in which %s is mistyped as %s is refused with the cause', (right, wrong, cause) => {
  expect(() => readLevel(text.replace(right, wrong))).toThrow(cause)
})
