import { zlibSync } from 'fflate'
import { z } from 'zod'
import type { Cell, Size } from '../../../grid/cell'
import { parseWith } from '../../../model/file/text'
import { gridOf, TERRAIN_GRID, type Level } from '../../../model/level'
import { LIMITS } from '../../../model/limits'
import type { Settings } from '../../../model/schema'
import { whole } from '../../../model/schema/parts'
import { InputError } from '../../../text/input-error'
import { toBase64 } from '../../base64'
import type { ArtPlacement } from '../art'
import type { Assembled } from '../building/assemble'
import { decodeBase64, decompress } from '../reading/decompress'
import { parseImportOptions, type ImportOptions } from '../options'
import type { Source } from '../source'

const size = z.object({ width: whole(1, LIMITS.side), height: whole(1, LIMITS.side) })
const pair = z.tuple([z.int(), z.int()])

/** What the source gave last time. A refresh needs it to tell the source's changes from the designer's. */
const baselineSchema = z.object({
  size,
  corner: pair,
  cell: z.object({ width: z.number().positive(), height: z.number().positive() }),
  /** The level's size then, and the cell in it of the source's top left corner. */
  levelSize: size,
  at: pair,
  /** Terrain ids by symbol. */
  terrains: z.record(z.string(), z.string()),
  /** By grid id: zlib, in base64. A cost layer that was all zero is absent. */
  grids: z.record(z.string(), z.string()),
})
export type Baseline = z.infer<typeof baselineSchema>

export function baselineGrid({ grids, size }: Baseline, id: string): Uint8Array {
  const count = size.width * size.height
  if (!Object.hasOwn(grids, id)) return new Uint8Array(count)
  const cells = decompress(decodeBase64(grids[id]), 'zlib', count)
  if (cells.length !== count) throw new InputError('import.cellCount', { count: cells.length, ...size })
  return cells
}

/** The `source` setting of a level of `levelSize` that holds the import with its corner at `at`. */
export function sourceSetting(
  path: string,
  source: Source,
  { level, placement, options }: Assembled,
  { width, height }: Size = level,
  at: Cell = [0, 0],
): NonNullable<Settings['source']> {
  const filled = [...level.grids].filter(([, cells]) => cells.some((value) => value > 0))
  const codes = new Set(gridOf(level, TERRAIN_GRID))
  const terrains = [...level.terrains.values()].filter(({ symbol }) => codes.has(symbol.charCodeAt(0)))
  const baseline: Baseline = {
    size: { width: level.width, height: level.height },
    corner: source.corner,
    cell: placement.cell,
    levelSize: { width, height },
    at,
    terrains: Object.fromEntries(terrains.map(({ symbol, id }) => [symbol, id])),
    grids: Object.fromEntries(filled.map(([id, cells]) => [id, toBase64(zlibSync(cells))])),
  }
  // What says nothing is left out, so that refreshing a level from the first release does not rewrite it.
  const { edition, roles, guessed, ...older } = options
  const rules = Object.entries({ roles, guessed }).filter(([, each]) => Object.keys(each ?? {}).length > 0)
  const tileSize = source.format.isFromEditor ? { tileSize: placement.cell.width } : {}
  return {
    path,
    options: { ...older, ...Object.fromEntries(rules), ...(edition > 1 && { edition, ...tileSize }), baseline },
  }
}

/**
 * The imported level, remembering where it came from so that it can show the art and be refreshed.
 * `game` leads from the source's folder to what holds all the game's maps, in which a refresh finds new ones.
 */
export function withSource(imported: Assembled, path: string, source: Source, game?: string): Level {
  const { level } = imported
  const setting = sourceSetting(path, source, imported)
  if (game !== undefined) setting.options.game = game
  return { ...level, settings: { ...level.settings, source: setting } }
}

export interface StoredSource {
  path: string
  options: ImportOptions
  baseline: Baseline
}

export function storedSource({ settings }: Level): StoredSource {
  if (!settings.source) throw new InputError('import.noSource')
  const { path, options } = settings.source
  const baseline = parseWith(baselineSchema, options.baseline, 'settings.source.options.baseline')
  return { path, options: parseImportOptions({ edition: 1, guessed: {}, ...options }), baseline }
}

/** For each terrain code in an import, the code of the same terrain in the level; -1 where it has none. */
export function codesIn(level: Level, idsBySymbol: Record<string, string>): Int16Array {
  const codes = new Int16Array(256).fill(-1)
  for (const [symbol, id] of Object.entries(idsBySymbol))
    codes[symbol.charCodeAt(0)] = level.terrains.get(id)?.symbol.charCodeAt(0) ?? -1
  return codes
}

/** The level's cell at the source's corner. After a resize, it is by the anchor under which most walls still agree. */
export function baselineCorner(level: Level, baseline: Baseline): Cell {
  const { size, levelSize, at } = baseline
  const shifts = (growth: number): number[] => [...new Set([0, Math.floor(growth / 2), Math.ceil(growth / 2), growth])]
  const corners = shifts(level.height - levelSize.height).flatMap((dy) =>
    shifts(level.width - levelSize.width).map((dx): Cell => [at[0] + dx, at[1] + dy]),
  )
  if (corners.length === 1) return at
  const [before, now, codes] = [
    baselineGrid(baseline, TERRAIN_GRID),
    gridOf(level, TERRAIN_GRID),
    codesIn(level, baseline.terrains),
  ]
  const misses = corners.map(([left, top]) => {
    let count = 0
    for (let y = Math.max(0, -top); y < Math.min(size.height, level.height - top); y++) {
      for (let x = Math.max(0, -left); x < Math.min(size.width, level.width - left); x++) {
        if (codes[before[y * size.width + x]] !== now[(y + top) * level.width + x + left]) count++
      }
    }
    return count
  })
  return corners[misses.indexOf(Math.min(...misses))]
}

/** How the art of a source, read again now, lies on a level that was imported from it. */
export function artPlacement(level: Level, source: Pick<Source, 'corner'>): ArtPlacement {
  const { baseline } = storedSource(level)
  const [x, y] = baselineCorner(level, baseline).map((at, axis) => at + source.corner[axis] - baseline.corner[axis])
  return { cell: baseline.cell, at: { x, y } }
}
