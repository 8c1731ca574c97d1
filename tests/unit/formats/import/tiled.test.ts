import { FLIP, forEachTile, type PlacedTile } from '@shared/formats/import/art'
import { withWallLayers } from '@shared/formats/import/rules/editing'
import { readSource } from '@shared/formats/import/reading/read-source'
import { gzipSync, deflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { objects, spot, tiled, tiledText, tiles as tileLayer } from '../../../support/drawn-maps'
import { PLACED_TILES } from '../../../support/placed-tiles'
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

// `npm run test:engines -- tiled-import` holds every placement to what Tiled itself draws.
test.each([
  ['flips 5', ['##', '#.', '#.'], [4, 4]],
  ['a layer in a group', ['#..', '###'], [6, 7]],
  ['a flipped object', ['###', '..#'], [4, 5]],
  ['a turned, flipped object with an offset', ['##', '.#', '.#'], [3, 5]],
])('a tile’s shapes follow %s', (name, shape, [left, top]) => {
  const { rows } = imported(sourceOf('a.tmj', PLACED_TILES[name]))
  expect(rows.slice(top, top + shape.length).map((row) => row.slice(left, left + shape[0].length))).toEqual(shape)
  expect(rows.join('').replaceAll('.', '')).toBe('####')
})

test('a finer grid keeps a shape that is too thin for a cell', () => {
  const source = tiled([1, 1], [tileLayer('Props', ['1'])], {
    1: { objectgroup: { objects: [{ x: 0, y: 0, width: 16, height: 4 }] } },
  })
  expect(imported(source, (options) => ({ ...options, pixelsPerCell: 4 })).rows).toEqual([
    '####',
    '....',
    '....',
    '....',
  ])
})

test('art has its colour key, and the tint of its layer times that of its group', () => {
  const text = fixtureText('yard.tmx')
    .replace(
      'source="yard.tsx"/>',
      'name="a" tilewidth="16" tileheight="16"><image source="yard.png" trans="ff00ff"/></tileset>',
    )
    .replace('name="world"', 'name="world" tintcolor="#ff3300"')
    .replace('name="props"', 'name="props" tintcolor="#33ffff00"')
  const { art } = sourceOf('a.tmx', text)
  expect(art.images.map(({ colorKey, tint }) => [colorKey, tint])).toEqual([
    [0xff00ff, undefined],
    [0xff00ff, [1, 0.2, 0]],
  ])
  expect(art.layers).toMatchObject([
    { opacity: 1 },
    { opacity: 0.2, tiles: [{ sprite: art.sprites.findIndex(({ image, x }) => image === 1 && x === 0) }] },
  ])
})

test('classes take their defaults from the nearest project, however deep, and a broken one is named', () => {
  const member = (name: string, type: string, value: unknown, propertyType = '') => ({
    name,
    type,
    value,
    propertyType,
  })
  const project = {
    propertyTypes: [
      {
        name: 'Stats',
        members: [member('hp', 'int', 3), member('boss', 'bool', false), member('next', 'class', {}, 'Loot')],
      },
      { name: 'Loot', members: [member('gold', 'int', 1)] },
      { name: 'Guard', members: [member('speed', 'float', 7), member('sightRange', 'int', 4)] },
    ],
  }
  const properties = [
    { name: 'speed', type: 'float', value: 1 },
    { name: 'stats', type: 'class', propertytype: 'Stats', value: { hp: 9 } },
    {
      name: 'drops',
      type: 'list',
      value: [
        { type: 'int', value: 2 },
        { type: 'class', propertytype: 'Loot', value: {} },
      ],
    },
  ]
  const read = (text: string) =>
    readSource({
      name: 'a.tmj',
      bytes: Buffer.from(tiledText([1, 1], [objects('Things', spot(0, 0, { type: 'Guard', properties }))])),
      listFolder: (path) => (path === '../../' ? ['game.tiled-project'] : []),
      readNeighbour: (path) => (path === '../../game.tiled-project' ? Buffer.from(text) : undefined),
    })
  expect([...imported(read(JSON.stringify(project))).level.npcs.values()]).toMatchObject([
    {
      speed: 1,
      sightRange: 4,
      properties: [{ value: '{"hp":9,"boss":false,"next":{"gold":1}}' }, { value: '[2,{"gold":1}]' }],
    },
  ])
  expect(imported(read('{')).warnings).toContain('../../game.tiled-project cannot be read')
})
