import type { Rect } from '../../grid/cell'
import { InputError } from '../../text/input-error'
import { message, type MessageKey, type Params } from '../../text/message'
import { checkLimits } from '../check-limits'
import { makeItem, TERRAIN_GRID, type Level } from '../level'
import { keyOf } from '../references'
import { repairOf, withRepair } from '../repairs'
import type { CostLayer } from '../schema'
import { id as idSchema } from '../schema/parts'
import { BLOCK, cellInKey, extentOf, squaresOf, startOf } from './blocks'
import { isCostRow, layCostRows } from './cost-rows'
import type { GridBlocks, LevelFile } from './file-schema'
import type { PlainGrids } from './plain-grids'
import { MADE_UP_COLOR, TerrainPalette } from './terrain-rows'

const badValue = (path: string, key: MessageKey, params?: Params): InputError =>
  new InputError('file.badValue', { path, cause: message(key, params) })

const rowPath = (grid: string, block: string, row: string): string => `grids.${grid}["${block}"]["${row}"]`

/** Fills `cells` from a row and its legend. Gives what is wrong with the row, if anything is. */
function readTerrainRow(row: string, cells: Uint8Array, palette: TerrainPalette): [MessageKey, Params?] | undefined {
  const [symbols, ...legend] = row.includes(' ') ? row.split(' ') : [row]
  if (symbols.length !== cells.length) return ['file.rowLength', { cells: cells.length }]
  if (legend.some((entry) => entry[1] !== '=')) return ['file.rowLegend']
  let code: number | undefined
  for (let column = 0; column < cells.length; column++) {
    const symbol = symbols[column]
    if (column === 0 || symbol !== symbols[column - 1])
      code = palette.codeOf(
        symbol,
        legend.length > 0 ? legend.find((entry) => entry[0] === symbol)?.slice(2) : undefined,
      )
    if (code === undefined) return ['file.rowSymbol', { symbol }]
    cells[column] = code
  }
  return undefined
}

/** The size is on one line, and both sides of a merge have the terrain, so only an edit by hand makes the two disagree. */
function readTerrain(extent: Rect, blocks: GridBlocks, palette: TerrainPalette, plainRows?: string[]): Uint8Array {
  const cells = new Uint8Array(extent.width * extent.height)
  let [blockCount, rowCount] = [0, 0]
  for (const { x, y, width, height } of squaresOf(extent, BLOCK)) {
    const block = blocks[`${x},${y}`]
    for (let rowY = y; rowY < y + height; rowY++) {
      const row = plainRows ? plainRows[rowCount++] : block?.[`${x},${rowY}`]
      const start = (rowY - extent.y) * extent.width + x - extent.x
      const fault: ReturnType<typeof readTerrainRow> =
        row === undefined ? ['file.rowMissing'] : readTerrainRow(row, cells.subarray(start, start + width), palette)
      if (fault) throw badValue(rowPath(TERRAIN_GRID, `${x},${y}`, `${x},${rowY}`), ...fault)
    }
    // A row or a block beyond the stated size would be lost by the next save.
    if (!plainRows && Object.keys(block).length > height)
      throw badValue(`grids.${TERRAIN_GRID}["${x},${y}"]`, 'file.beyondSize')
    blockCount++
  }
  if (Object.keys(blocks).length > blockCount) throw badValue(`grids.${TERRAIN_GRID}`, 'file.beyondSize')
  return cells
}

/** A layer may have been added to a map of another size, so its rows need not match the map's. */
function* costRowsOf(id: string, blocks: GridBlocks): Generator<[key: string, row: string]> {
  for (const [block, rows] of Object.entries(blocks)) {
    for (const key of Object.keys(rows)) {
      const row = rows[key]
      if (row === '') continue
      const x = cellInKey(key)?.[0]
      if (x === undefined) throw badValue(rowPath(id, block, key), 'file.rowKey')
      const room = startOf(x, BLOCK) + BLOCK - x
      if (row.length > 2 * room) throw badValue(rowPath(id, block, key), 'file.rowLength', { cells: room })
      if (!isCostRow(row)) throw badValue(rowPath(id, block, key), 'file.rowHex')
      yield [key, row]
    }
  }
}

/** The level's layers, and one for each grid that lacks its own. */
function layersFor(level: Level, stored: LevelFile['grids'], plain?: PlainGrids): Map<string, CostLayer> {
  if (level.layers.has(TERRAIN_GRID)) throw badValue('layers', 'file.sameId', { id: TERRAIN_GRID })
  const layers = new Map(level.layers)
  for (const id of Object.keys(stored).filter((grid) => grid !== TERRAIN_GRID && !layers.has(grid))) {
    // A level has a grid for each of its project's layers, of which one may have been deleted since.
    if (level.project && costRowsOf(id, stored[id]).next().done && !plain?.costs.get(id)?.some(Boolean)) continue
    if (!idSchema.safeParse(id).success) throw badValue(`grids.${id}`, 'file.unknownId', { id })
    const layer = makeItem('layers', { id, name: id, color: MADE_UP_COLOR, order: layers.size })
    layers.set(id, withRepair(layer, { type: 'madeUp' }))
  }
  return layers
}

/** The level with the file's grids, and with the terrains and layers that those need. `plain` holds the rows, if `stored` does not. */
export function withGrids(level: Level, stored: LevelFile['grids'], plain?: PlainGrids): Level {
  const layers = layersFor(level, stored, plain)
  // Before the grids, so that a file past the limits is refused without their memory being taken.
  checkLimits({ ...level, layers })
  const extent = extentOf(level)
  const blocksOf = (id: string): GridBlocks => (Object.hasOwn(stored, id) ? stored[id] : {})
  const palette = new TerrainPalette(level.terrains)
  const grids = new Map([[TERRAIN_GRID, readTerrain(extent, blocksOf(TERRAIN_GRID), palette, plain?.terrainRows)]])
  for (const [id, layer] of layers) {
    const painted = plain?.costs.get(id)
    const cells = painted && !repairOf(layer, 'paintOffMap') ? painted : new Uint8Array(level.width * level.height)
    grids.set(id, cells)
    layers.set(id, layCostRows(layer, cells, extent, costRowsOf(id, blocksOf(id))))
    // The file's rows go over any paint that has come back on the map.
    if (painted !== cells) painted?.forEach((cost, cell) => (cells[cell] = cost || cells[cell]))
  }
  // Paint that lies off the map is kept with its layer, which must then be the level's own.
  const repaired = new Set(
    [...layers.values()]
      .filter((layer) => repairOf(layer, 'paintOffMap'))
      .map(({ id }) => keyOf({ table: 'layers', id })),
  )
  const project = level.project && {
    ...level.project,
    linked: new Set([...level.project.linked].filter((key) => !repaired.has(key))),
  }
  return { ...level, terrains: palette.terrains, layers, grids, project }
}
