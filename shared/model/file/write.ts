import { byId, compareIds, DEFINITION_TABLES, gridOf, tableOf, TERRAIN_GRID, type Item, type Level } from '../level'
import { allObjects, cellsOf } from '../placement'
import { encodeCostRow, encodeTerrainRow, squaresOf } from './blocks'
import { BLOCK, FORMAT_VERSION, REGION } from './file-schema'
import { OBJECT_KINDS } from '../objects'

// The layout is made for git. Every block and region is always written, and every row has a key of its own,
// so two edits to distant parts never touch neighbouring lines and a diff cannot slide between equal rows.

const LEADING_KEYS = ['id', 'kind', 'type', 'name', 'at', 'cell']
const rank = (key: string): number =>
  key === 'children' ? 99 : LEADING_KEYS.includes(key) ? LEADING_KEYS.indexOf(key) : LEADING_KEYS.length
const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null

/** JSON with its keys in a fixed order. What is small goes on one line. */
function format(value: unknown, indent: string, spread = false): string {
  if (!isNested(value)) return JSON.stringify(value)
  const inner = `${indent}  `
  const isList = Array.isArray(value)
  const parts = isList
    ? value.map((item) => format(item, inner))
    : Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .sort(([a], [b]) => rank(a) - rank(b) || (a < b ? -1 : 1))
        .map(([key, item]) => `${JSON.stringify(key)}: ${format(item, inner)}`)
  const [open, close] = isList ? '[]' : '{}'
  const line = parts.join(', ')
  const fitsOneLine = !spread && line.length <= 100 && !line.includes('\n') && !(isList && line.startsWith('{'))
  return fitsOneLine ? open + line + close : `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`
}

/** The brackets stand on lines of their own even when there is nothing between them. */
const formatItems = (items: object[], indent: string): string =>
  `[\n${items.map((item) => `${indent}  ${format(item, `${indent}  `, true)}`).join(',\n')}${items.length ? '\n' : ''}${indent}]`

function formatObjects(level: Level): string {
  const regions = new Map(Array.from(squaresOf(level, REGION), ({ x, y }) => [`${x},${y}`, [] as { id: string }[]]))
  for (const placed of allObjects(level)) {
    const [x, y] = cellsOf(placed)[0] ?? [0, 0]
    const region = regions.get(`${x - (x % REGION)},${y - (y % REGION)}`) ?? regions.get('0,0')
    const filed = { ...placed.item, kind: OBJECT_KINDS[placed.table].name }
    region?.push(filed)
  }
  return Array.from(regions, ([key, items]) => `    "${key}": ${formatItems(items.sort(compareIds), '    ')}`).join(
    ',\n',
  )
}

function* gridPieces(level: Level, id: string): Generator<string> {
  const cells = gridOf(level, id)
  const encode = id === TERRAIN_GRID ? encodeTerrainRow : encodeCostRow
  for (const { x, y, width, height } of squaresOf(level, BLOCK)) {
    const rows = Array.from({ length: height }, (_, row) => {
      const start = (y + row) * level.width + x
      return `        "${x},${y + row}": "${encode(cells.subarray(start, start + width))}"`
    })
    yield `${x + y === 0 ? '' : ','}\n      "${x},${y}": {\n${rows.join(',\n')}\n      }`
  }
}

/** The file's text in small pieces, so that a caller can let other work run between them. */
export function* levelTextPieces(level: Level): Generator<string> {
  yield `{\n  "formatVersion": ${FORMAT_VERSION},\n  "width": ${level.width},\n  "height": ${level.height},\n`
  yield `  "settings": ${format(level.settings, '  ', true)},\n`
  for (const key of Object.keys(level.unknownKeys).sort()) {
    yield `  ${JSON.stringify(key)}: ${format(level.unknownKeys[key], '  ')},\n`
  }
  for (const table of DEFINITION_TABLES) {
    yield `  "${table}": ${formatItems(byId<Item>(tableOf(level, table)), '  ')},\n`
  }
  yield `  "objects": {\n${formatObjects(level)}\n  },\n  "grids": {\n`
  // The terrain comes last, so that adding a layer moves no comma.
  for (const id of [...byId(level.layers).map((layer) => layer.id), TERRAIN_GRID]) {
    yield `    "${id}": {`
    yield* gridPieces(level, id)
    yield id === TERRAIN_GRID ? '\n    }\n' : '\n    },\n'
  }
  yield '  }\n}\n'
}

export const writeLevel = (level: Level): string => [...levelTextPieces(level)].join('')
