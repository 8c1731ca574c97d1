import { FLIP, forEachTile, type PlacedTile } from '@shared/formats/import/art'
import { withWallLayers } from '@shared/formats/import/rules/editing'
import { readSource } from '@shared/formats/import/reading/read-source'
import { gzipSync, deflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { fixtureText, imported, sourceOf, tiledMap } from '../../../support/imports'

/** Ten times the tiles of small.tmj, as the zstd command compressed them. */
const ZSTD = 'KLUv/QRojQAAggECgzERz3dcxxMBAFSXmmPeWbF5'
const tiles = Buffer.from(Uint32Array.of(2, 1, 3, 1, 4, 2).buffer)
const rowsFrom = (text: string) => imported(sourceOf('map.tmj', text)).rows
const packed = (compression: string, bytes: Buffer) => ({
  encoding: 'base64',
  compression,
  data: bytes.toString('base64'),
})

test('tile properties and collision rectangles become terrain, with flips masked', () => {
  expect(imported(sourceOf('yard.tmx')).rows).toEqual(['######', '..5...', '..53..', '##....'])
})

test('objects take their template, their route and their custom properties', () => {
  const { level, leftOut } = imported(sourceOf('yard.tmx'))
  const [route] = level.patrolRoutes.values()
  expect(route).toMatchObject({
    name: '巡逻',
    mode: 'loop',
    waypoints: [{ cell: [0, 1] }, { cell: [4, 1], wait: 1.5 }, { cell: [4, 3] }],
  })
  expect([...level.npcs.values()]).toMatchObject([
    {
      name: 'Sentry',
      cell: [1, 2],
      speed: 3,
      facing: 270,
      routeId: route.id,
      properties: [{ name: 'loot', value: 'key' }],
    },
  ])
  expect([...level.coverPoints.values()]).toMatchObject([{ cell: [5, 1], facing: 270, properties: [] }])
  expect(leftOut).toMatch(/world\/props.*2 cells[^]*1 × Chest/)
})

test('a wall layer inside a group blocks its cells and nothing else', () => {
  const source = sourceOf('yard.tmx')
  expect(imported(source, (options) => withWallLayers(source, options, ['props'])).rows).toEqual([
    '......',
    '#.5...',
    '..53..',
    '.....#',
  ])
})

test('every encoding gives the same tiles', () => {
  const expected = ['#.5', '.3#']
  expect(rowsFrom(tiledMap(packed('', tiles)))).toEqual(expected)
  expect(rowsFrom(tiledMap(packed('zlib', deflateSync(tiles))))).toEqual(expected)
  expect(rowsFrom(tiledMap(packed('gzip', gzipSync(tiles))))).toEqual(expected)
  expect(
    rowsFrom(tiledMap({ ...packed('zstd', Buffer.from(ZSTD, 'base64')), height: 20 }, { height: 20 })).slice(-2),
  ).toEqual(expected)
  const data = '<data><tile gid="2"/><tile/></data>'
  expect(
    rowsFrom(`<map width="2" height="1" tilewidth="8" tileheight="8"><layer name="Walls">${data}</layer></map>`),
  ).toEqual(['#.'])
})

test('an infinite map is cut to its tiles, negative chunks too', () => {
  const chunks = [
    { x: -2, y: -1, width: 2, height: 1, data: [0, 2] },
    { x: 0, y: 0, width: 2, height: 1, data: [3, 0] },
  ]
  expect(rowsFrom(tiledMap({ data: undefined, chunks }, { infinite: true }))).toEqual(['#.', '.5'])
})

test('a turned rectangle and one thinner than a cell both make walls', () => {
  const objects = [
    { x: 16, y: 0, width: 32, height: 16, rotation: 90 },
    { x: 32, y: 0, width: 2, height: 32 },
  ]
  expect(rowsFrom(tiledMap({ type: 'objectgroup', name: 'Walls', objects }))).toEqual(['#.#', '#.#'])
})

test.each(['isometric', 'hexagonal', 'staggered'])('a map that is %s is refused by name', (orientation) => {
  expect(() => rowsFrom(tiledMap({}, { orientation }))).toThrow(`This map is ${orientation}`)
})

test('sizes that lie and data that swells are refused', () => {
  expect(() => rowsFrom(tiledMap({}, { width: 1e6, height: 1e6 }))).toThrow('1 to 2048')
  expect(() => rowsFrom(tiledMap({ data: [1] }))).toThrow('“ground”: The data holds 1 cells')
  expect(() => rowsFrom(tiledMap(packed('zlib', deflateSync(Buffer.alloc(2e7)))))).toThrow('more than the 24 bytes')
  expect(() => rowsFrom(tiledMap(packed('zstd', Buffer.from(ZSTD, 'base64'))))).toThrow('more than the 24 bytes')
  const chunks = [0, 1e6].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] }))
  expect(() => rowsFrom(tiledMap({ chunks }, { infinite: true }))).toThrow('1 to 2048')
  const layers = Array.from({ length: 100 }, () => ({ type: 'tilelayer', data: '' }))
  expect(() => rowsFrom(tiledMap({}, { width: 2048, height: 2048, layers }))).toThrow('256 MB')
})

test('broken XML is named with its line', () => {
  expect(() => sourceOf('a.tmx', fixtureText('yard.tmx').replace('</group>', '</grope>'))).toThrow(/^Line 21, column/)
})

test('art gives each tile its rectangle of the image and its flips', () => {
  const source = structuredClone(sourceOf('yard.tmx'))
  const placed: PlacedTile[] = []
  forEachTile(source.art, imported(source).placement, { x: 5, y: 0, width: 1, height: 1 }, (tile) => placed.push(tile))
  expect(placed).toMatchObject([{ x: 5, y: 0, width: 1, height: 1, flips: FLIP.horizontal }])
  expect(source.art.sprites[placed[0].sprite]).toEqual({ image: 0, x: 16, y: 0, width: 16, height: 16 })
})

test.each(['https://example.com/a.tsx', '\\\\server\\share\\a.tsx', '//server/a.tsx'])(
  '%s is never asked for',
  (path) => {
    const asked: string[] = []
    const bytes = Buffer.from(tiledMap({}, { tilesets: [{ firstgid: 1, source: path }] }))
    const source = readSource({ name: 'a.tmj', bytes, readNeighbour: (wanted) => void asked.push(wanted) })
    expect(asked).toEqual([])
    expect(imported(source).warnings).toContain('a.tsx cannot be found')
  },
)

test.each(['<img onerror=alert(1)>', '../x', '__proto__', '{{count}} $t(file.empty)'])(
  'the name %s stays text',
  (name) => {
    const layers = [
      {
        type: 'objectgroup',
        name,
        objects: [
          { name, type: 'cover', x: 8, y: 8, point: true },
          { width: 1, height: 1 },
        ],
      },
    ]
    const { level, leftOut } = imported(sourceOf('a.tmj', tiledMap({}, { layers })))
    expect([...level.coverPoints.values()]).toMatchObject([{ id: 'cover-00001', name }])
    expect(leftOut).toContain(`“${name}”: 1 × rectangle`)
  },
)
