import type { Level } from '../../../model/level'
import { checkSize } from '../../../model/check-limits'
import type { Terrain } from '../../../model/schema'
import { InputError } from '../../../text/input-error'
import { DEFAULT_TERRAINS } from '../reading/palette'
import { filledLines, readSymbolGrid, type SymbolGrid } from '../reading/symbol-grid'
import { levelFromSymbols } from '../text-map/read'

const [stone, wall, lowWall] = DEFAULT_TERRAINS

/** Swamp (`S`) can be walked and water (`W`) cannot, as in the benchmarks' own route lengths. */
export const MOVING_AI_TERRAINS: ReadonlyMap<string, Terrain> = new Map(
  Object.entries({ '.': stone, G: stone, S: stone, '@': wall, O: wall, T: wall, W: lowWall }),
)

export function readMovingAiGrid(text: string): SymbolGrid {
  const lines = filledLines(text)
  const size = { width: NaN, height: NaN }
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const { number: line, text: header } = next.value
    const [, key, value] = /^(width|height)\s+(\d+)$/i.exec(header) ?? []
    if (key) size[key.toLowerCase() as keyof typeof size] = Number(value)
    else if (/^map$/i.test(header) && size.width + size.height >= 0) break
    else if (!/^type\s/i.test(header)) throw new InputError('import.movingAiHeader', { line })
  }
  if (Number.isNaN(size.width + size.height)) throw new InputError('import.movingAiHeader', { line: 1 })
  checkSize(size)
  const grid = readSymbolGrid(lines, [...MOVING_AI_TERRAINS.keys()].join(''))
  if (grid.width === size.width && grid.height === size.height) return grid
  throw new InputError('import.movingAiSize', { ...size, actual: `${grid.width}×${grid.height}` })
}

export const readMovingAi = (text: string): Level => levelFromSymbols(readMovingAiGrid(text), MOVING_AI_TERRAINS)
