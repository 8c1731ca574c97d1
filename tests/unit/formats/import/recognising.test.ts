import { IMPORT_EXTENSIONS } from '@shared/formats/import/formats'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { needsImport, openLevel } from '../../../../electron/files/open-level'
import { FIXTURES, fixtureText, sourceOf } from '../../../support/imports'

const LEVEL = readFileSync('tests/fixtures/levels/version-1.picket.json')
const SAMPLES = [
  ['yard.tmx', 'Tiled'],
  ['small.tmj', 'Tiled'],
  ['keep.ldtk', 'LDtk'],
  ['yard.png', 'PNG'],
  ['grid.csv', 'CSV'],
  ['arena.map', 'Moving AI'],
  ['room.txt', 'Text map'],
]

test.each(SAMPLES)('%s is known by its content, under a name that says nothing', (sample, format) => {
  for (const name of [sample, 'download', 'a.txt'])
    expect(sourceOf(name, FIXTURES.get(sample)).format.name).toBe(format)
})

test('content that leaves no doubt outweighs the extension, which outweighs a likeness', () => {
  expect(sourceOf('a.tmj', fixtureText('keep.ldtk')).format.name).toBe('LDtk')
  expect(sourceOf('a.csv', '[Level one]\n1\n2').format.name).toBe('CSV')
  expect(() => sourceOf('a.tmj', '1,2\n3,4')).toThrow('not valid JSON')
})

test('a file that is no map is told what it is', () => {
  expect(() => sourceOf('a.json', LEVEL)).toThrow('already')
  expect(() => sourceOf('yard.tsx')).toThrow('tileset')
  for (const name of ['a.json', 'a.ldtk']) expect(() => sourceOf(name, '{"a":1}')).toThrow('not a map that Picket')
  expect(() => sourceOf('a.jpg', Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0, 16))).toThrow('not a map that Picket')
  for (const extension of IMPORT_EXTENSIONS) expect(() => sourceOf(`a.${extension}`, '')).toThrow('is empty')
})

test.each(['small.tmj', 'keep.ldtk', 'grid.csv', 'arena.map', 'room.txt'])(
  '%s in UTF-16 with no mark is refused by that name',
  (name) => expect(() => sourceOf(name, Buffer.from(fixtureText(name), 'utf16le'))).toThrow('no byte-order mark'),
)

test('opening leads to the import dialog for every map that has layers to choose from', () => {
  const opens = (name: string, sample: string) => (needsImport(name, FIXTURES.get(sample)!) ? 'dialog' : 'level')
  expect([
    opens('a.xml', 'yard.tmx'),
    opens('a.json', 'small.tmj'),
    opens('a.json', 'keep.ldtk'),
    opens('A.TSV', 'grid.csv'),
    opens('a.map', 'arena.map'),
    opens('a.txt', 'room.txt'),
  ]).toEqual(['dialog', 'dialog', 'dialog', 'dialog', 'level', 'level'])
})

test('a level opens as one, even with keys of its own that another editor uses too', () => {
  const bytes = Buffer.from(JSON.stringify({ ...JSON.parse(LEVEL.toString()), tilewidth: 16, levels: [] }))
  expect(openLevel('a.json', bytes).isNative).toBe(true)
})
