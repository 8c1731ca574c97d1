import { imported, sourceOf } from './imports'
import { withRolesIn } from '@shared/formats/import/rules/editing'
import { selectorFrom } from '@shared/formats/import/rules/selectors'
import type { Source } from '@shared/formats/import/source'
import { gridOf, terrainsByCode, type Level } from '@shared/model/level'

// Small Tiled and LDtk files, drawn in text. A digit is a tile or a value, counted from 1, and `.` is empty.

const TILE = 16
const numbersOf = (rows: string[]) => [...rows.join('')].map((symbol) => Number(symbol) || 0)

export const propertiesOf = (values: Record<string, unknown>) =>
  Object.entries(values).map(([name, value]) => ({
    name,
    type: { boolean: 'bool', number: 'int' }[typeof value] ?? 'string',
    value,
  }))

export const tiles = (name: string, rows: string[], more: object = {}) => ({
  type: 'tilelayer',
  name,
  width: rows[0].length,
  height: rows.length,
  data: numbersOf(rows),
  ...more,
})

export const objects = (name: string, ...list: object[]) => ({ type: 'objectgroup', name, objects: list })

/** Places and sizes are in cells. */
export const box = (x: number, y: number, width = 1, height = 1, more: object = {}) => ({
  x: x * TILE,
  y: y * TILE,
  width: width * TILE,
  height: height * TILE,
  ...more,
})
export const spot = (x: number, y: number, more: object = {}) => ({
  ...box(x + 0.5, y + 0.5, 0, 0),
  point: true,
  ...more,
})
export const line = (cells: [number, number][], more: object = {}, shape = 'polyline') => ({
  x: TILE / 2,
  y: TILE / 2,
  [shape]: cells.map(([x, y]) => ({ x: x * TILE, y: y * TILE })),
  ...more,
})

/** `details` says what the tiles of its one tileset have, by their digit. */
export function tiledText(
  [width, height]: number[],
  layers: object[],
  details: Record<number, object> = {},
  set: object = {},
) {
  const list = Object.entries(details).map(([digit, detail]) => ({ id: Number(digit) - 1, ...detail }))
  const size = { tilewidth: TILE, tileheight: TILE }
  return JSON.stringify({
    type: 'map',
    width,
    height,
    ...size,
    tilesets: [{ firstgid: 1, name: 'set', ...size, tiles: list, ...set }],
    layers,
  })
}
export const tiled = (...args: Parameters<typeof tiledText>) => sourceOf('map.tmj', tiledText(...args))

/** `names` are those of its values, from 1. */
export const intGrid = (name: string, rows: string[], names: (string | null)[] = []) => ({
  __identifier: name,
  __type: 'IntGrid',
  intGridCsv: numbersOf(rows),
  names,
})
export const entity = (
  type: string,
  x: number,
  y: number,
  fields: [string, string, unknown][] = [],
  more: object = {},
) => ({
  __identifier: type,
  __grid: [x, y],
  px: [x * TILE, y * TILE],
  iid: `${type}-${x}-${y}`,
  fieldInstances: fields.map(([__identifier, __type, __value]) => ({ __identifier, __type, __value })),
  ...more,
})
export const entities = (...list: object[]) => ({ __identifier: 'Entities', __type: 'Entities', entityInstances: list })

type LdtkLayer = { __identifier: string; names?: (string | null)[] }

export function ldtkText([width, height]: number[], levels: Record<string, LdtkLayer[]>, defs: object = {}) {
  const layers = Object.values(levels)[0].map(({ __identifier: identifier, names = [] }, uid) => ({
    uid,
    identifier,
    intGridValues: names.map((name, index) => ({ value: index + 1, identifier: name })),
  }))
  return JSON.stringify({
    defs: { layers, ...defs },
    levels: Object.entries(levels).map(([identifier, list]) => ({
      identifier,
      pxWid: width * TILE,
      pxHei: height * TILE,
      layerInstances: list.map((layer, layerDefUid) => ({
        layerDefUid,
        __cWid: width,
        __cHei: height,
        __gridSize: TILE,
        ...layer,
      })),
    })),
  })
}
export const ldtk = (size: number[], layers: LdtkLayer[], defs?: object) =>
  sourceOf('game.ldtk', ldtkText(size, { Level: layers }, defs))

/** The level as rows of text: `#` blocks, and over that `P` the player, `N` an NPC, `D` a door, `=` a low wall. */
export function picture(level: Level) {
  const terrains = terrainsByCode(level)
  const cells = Array.from(gridOf(level, 'terrain'), (code): string =>
    terrains[code].id === 'low-wall' ? '=' : terrains[code].blocked ? '#' : '.',
  )
  const put = ([x, y]: number[], symbol: string) => (cells[y * level.width + x] = symbol)
  for (const { cell, width, height } of level.doors.values())
    for (let step = 0; step < width * height; step++)
      put([cell[0] + (step % width), cell[1] + Math.floor(step / width)], 'D')
  for (const { cell } of level.npcs.values()) put(cell, 'N')
  for (const { cell, role } of level.markers.values()) put(cell, role === 'player' ? 'P' : 'G')
  return Array.from({ length: level.height }, (_, y) => cells.slice(y * level.width, (y + 1) * level.width).join(''))
}

/** Imports with rules as `--role` takes them. */
export function drawn(source: Source, roles: Record<string, string> = {}) {
  const rules = Object.entries(roles).map(([name, role]): [string, string] => [selectorFrom(name), role])
  const result = imported(source, (options) => withRolesIn(source, options, rules))
  return { ...result, picture: picture(result.level) }
}
