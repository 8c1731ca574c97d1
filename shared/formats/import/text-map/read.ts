import { gridOf, TERRAIN_GRID, terrainCode, type Level } from '../../../model/level'
import { newLevel } from '../../../model/new-level'
import type { Terrain } from '../../../model/schema'
import { DEFAULT_TERRAINS, terrainCosting } from '../reading/palette'
import { filledLines, readSymbolGrid, type SymbolGrid } from '../reading/symbol-grid'

/** `#` is a wall, `.` floor and `1` to `9` a cost. The other symbols of the default palette stand for themselves. */
export const TEXT_TERRAINS: ReadonlyMap<string, Terrain> = new Map([
  ...[2, 3, 4, 5, 6, 7, 8, 9].map((cost) => [String(cost), terrainCosting(cost)] as const),
  ...DEFAULT_TERRAINS.map((terrain) => [terrain.symbol, terrain] as const),
  ['1', DEFAULT_TERRAINS[0]],
])

export const readTextGrid = (text: string): SymbolGrid =>
  readSymbolGrid(filledLines(text), [...TEXT_TERRAINS.keys()].sort().join(''))

export function levelFromSymbols(grid: SymbolGrid, terrainBySymbol: ReadonlyMap<string, Terrain>): Level {
  const level = newLevel(grid)
  const terrains = new Map(level.terrains)
  const codes = new Uint8Array(256)
  for (const [symbol, terrain] of terrainBySymbol) {
    codes[symbol.charCodeAt(0)] = terrainCode(terrain)
    if (grid.codes.includes(symbol.charCodeAt(0))) terrains.set(terrain.id, terrain)
  }
  gridOf(level, TERRAIN_GRID).set(grid.codes.map((code) => codes[code]))
  return { ...level, terrains }
}

export const readTextMap = (text: string): Level => levelFromSymbols(readTextGrid(text), TEXT_TERRAINS)
