import { edit } from '@shared/edit/draft'
import { FORMAT_VERSION } from '@shared/model/file/file-schema'
import { readLevel } from '@shared/model/file/read'
import { decodeText } from '@shared/model/file/decode'
import { writeLevel } from '@shared/model/file/write'
import { newLevel } from '@shared/model/new-level'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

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
    expect(level.grids.get('danger')![10]).toBe(200)
    expect(JSON.parse(writeLevel(level))).toMatchObject({
      ...JSON.parse(fixture(version)),
      formatVersion: FORMAT_VERSION,
    })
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
