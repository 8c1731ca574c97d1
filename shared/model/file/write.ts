import {
  byId,
  DEFINITION_TABLES,
  gridOf,
  OBJECT_TABLES,
  tableOf,
  TERRAIN_GRID,
  type Item,
  type Level,
  type TableName,
} from '../level'
import { LIMITS } from '../limits'
import { OBJECT_KINDS } from '../objects'
import { isLinked } from '../project/project'
import { BLOCK, extentOf, squaresOf } from './blocks'
import { itemToFile, settingsToFile } from './coordinates'
import { encodeCostRow } from './cost-rows'
import { digestOf } from './digest'
import { FORMAT_VERSION } from './file-schema'
import { ownSettings, withoutInherited } from './inherited'
import { objectsByRegion } from './regions'
import { bracketed, foldedText, itemsText, NEXT_KEY, oneLine, pairsOf, without } from './table-text'
import { terrainRowEncoder } from './terrain-rows'
import { COUNTED_DEFINITIONS } from '../check-limits'

// The layout is made for git. Every block and region is always written, so two edits to distant parts never touch
// neighbouring lines, and no line that holds a value is like any other, so an edit cannot land in the wrong place.

/** Past these counts, two people's additions could together pass a limit, and leave a file that would not open. */
const NEARLY_FULL: [name: string, tables: TableName[], count: number][] = [
  ['layers', ['layers'], LIMITS.layers / 2],
  ['terrains', ['terrains'], LIMITS.terrains - 32],
  ['objects', OBJECT_TABLES, LIMITS.objects - 1000],
  ['lamps', ['lamps'], LIMITS.lamps / 2],
  ...COUNTED_DEFINITIONS.map((table): [string, TableName[], number] => [table, [table], LIMITS.definitions / 2]),
]

/** A line that every addition to a nearly full table changes, so that two of them conflict. */
function tallyLine(level: Level): string {
  const tallies = NEARLY_FULL.flatMap(([name, tables, count]) => {
    const ids = tables.flatMap((table) => [...level[table].keys()])
    return ids.length > count ? [`${ids.length} ${name} ${digestOf(ids.sort().join())}`] : []
  })
  return tallies.length > 0 ? `  "tally": "${tallies.join(', ')}",\n` : ''
}

function* objectPieces(level: Level): Generator<string> {
  for (const [index, [region, objects]] of objectsByRegion(level).entries()) {
    const items = objects.map(({ table, item }) => ({
      table,
      item: { ...withoutInherited(table, itemToFile(level, table, item)), kind: OBJECT_KINDS[table].name },
    }))
    yield `${index === 0 ? '\n    ' : NEXT_KEY}"${region}": ${itemsText(items, '    ')}`
  }
}

/** Begins the keys of a layer's blocks and rows. A long id is shortened, or the largest level would be too big to open. */
const layerTag = (id: string): string => (id.length > 24 ? `${id.slice(0, 16)}~${digestOf(id)} ` : `${id} `)

/** All but the closing bracket of the last block, which shares a line with that of the grid. */
function* gridPieces(level: Level, id: string): Generator<string> {
  const cells = gridOf(level, id)
  const extent = extentOf(level)
  const [tag, encode] = id === TERRAIN_GRID ? ['', terrainRowEncoder(level)] : [layerTag(id), encodeCostRow]
  for (const { x, y, width, height } of squaresOf(extent, BLOCK)) {
    const rows = Array.from({ length: height }, (_, row) => {
      const start = (y + row - extent.y) * level.width + x - extent.x
      return `"${tag}${x},${y + row}": "${encode(cells.subarray(start, start + width))}"`
    })
    const afterBlock = x === extent.x && y === extent.y ? '' : `}${NEXT_KEY}`
    yield `\n      ${afterBlock}"${tag}${x},${y}": {\n        ${rows.join(',\n        ')}`
  }
}

/** The file's text in small pieces, so that a caller can let other work run between them. */
export function* levelTextPieces(level: Level): Generator<string> {
  const { settings, width, height } = level
  yield `{\n  "formatVersion": ${FORMAT_VERSION},\n`
  if (level.project) yield `  "project": ${JSON.stringify(level.project.path)},\n`
  // On one line, so that two resizes conflict.
  yield `  "corner": ${oneLine(settings.corner)}, "width": ${width}, "height": ${height},\n`
  const own = without(
    ownSettings(level, settingsToFile(settings)),
    settings.objectives.length > 0 ? [] : ['objectives'],
  )
  yield `  "settings": ${bracketed('{}', pairsOf(own), '  ')},\n`
  for (const key of Object.keys(level.unknownKeys).sort()) {
    yield `  ${JSON.stringify(key)}: ${foldedText(level.unknownKeys[key], '  ')},\n`
  }
  yield tallyLine(level)
  for (const table of DEFINITION_TABLES) {
    const items = byId<Item>(tableOf(level, table))
      .filter(({ id }) => !isLinked(level, { table, id }))
      .map((item) => ({ table, item: itemToFile(level, table, item) }))
    yield `  "${table}": ${itemsText(items, '  ')},\n`
  }
  yield '  "objects": {'
  yield* objectPieces(level)
  yield '\n  },\n  "grids": {\n    '
  for (const id of [...byId(level.layers).map((layer) => layer.id), TERRAIN_GRID]) {
    yield `"${id}": {`
    yield* gridPieces(level, id)
    yield id === TERRAIN_GRID ? '\n    }}\n' : `\n    }}${NEXT_KEY}`
  }
  yield '  }\n}\n'
}

export const writeLevel = (level: Level): string => [...levelTextPieces(level)].join('')
