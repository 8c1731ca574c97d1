import { expect, test } from 'vitest'
import { fixtureText, imported, sourceOf, tiledMap } from '../../../support/imports'

const rows = (cell: string, width: number, height: number) => `${cell.repeat(width)}\n`.repeat(height)

test.each([
  [3000, 3000],
  [3000, 2],
  [2, 3000],
  [2049, 2049],
])('a map of %i×%i is refused with that size, in every format', (width, height) => {
  const ldtk = { identifier: 'a', pxWid: 16 * width, pxHei: 16 * height, layerInstances: [] }
  const files = {
    'a.csv': `Costs\n${rows('1,', width, height)},,,\n`,
    'a.txt': `${rows('.', width, height)}\n \n`,
    'a.map': `type octile\nheight ${height}\nwidth ${width}\nmap\n`,
    'lying.map': `type octile\nheight 1\nwidth 1\nmap\n${rows('.', width, height)}`,
    'a.tmj': tiledMap({}, { width, height }),
    'a.ldtk': JSON.stringify({
      ...JSON.parse(fixtureText('keep.ldtk')),
      defaultGridSize: 16,
      worlds: [],
      levels: [ldtk],
    }),
  }
  for (const [name, text] of Object.entries(files))
    expect(() => imported(sourceOf(name, text)), name).toThrow(`The map is ${width}×${height} cells`)
})

test('a map that is too large to measure quickly is said to be at least so large', () => {
  expect(() => sourceOf('a.csv', rows('1,', 40_000, 2))).toThrow('at least 32768×2 cells')
  expect(() => sourceOf('a.txt', rows('.', 2, 40_000))).toThrow('at least 2×32768 cells')
})

test('one row that is too long is named, and not taken for the map’s width', () => {
  expect(() => sourceOf('a.csv', `1,1\n${rows('1,', 3000, 1)}`)).toThrow('Line 2 has 3000 cells')
  expect(() => sourceOf('a.txt', `..\n${rows('.', 3000, 1)}`)).toThrow('Line 2 has 3000 cells')
})

test('a map of the largest size is read', () => {
  expect(sourceOf('a.csv', rows('1,', 2, 2048)).height).toBe(2048)
  expect(sourceOf('a.txt', rows('.', 2048, 2)).width).toBe(2048)
})
