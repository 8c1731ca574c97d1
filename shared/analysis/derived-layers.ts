import type { Cell } from '../grid/cell'
import type { Level } from '../model/level'
import { DIAGONAL, STRAIGHT } from '../navigation/route'
import { spreadNoise } from '../perception/noise'
import { LOW_WALL, SightGrid, WALL } from '../perception/sight-grid'
import { cellsBeside } from './beside'
import type { Coverage } from './coverage'

// Each gives the cells of a cost layer.

/** 255 where a cell is always seen, and 0 only where it never is. */
export const coverageLayer = ({ share }: Coverage): Uint8Array =>
  new Uint8Array(share.length).map((_, cell) => (share[cell] > 0 ? Math.max(1, Math.round(share[cell] * 255)) : 0))

/** 0 beside a wall or a low wall, and 10 more for each further cell. */
export function wallDistanceLayer(level: Level): Uint8Array {
  const { width, height } = level
  const cells = cellsBeside(level, WALL | LOW_WALL).map((isBeside) => (isBeside ? 0 : 255))
  const at = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width || y >= height ? 255 : cells[y * width + x]
  // One sweep down and one back up give the exact octile distance.
  for (const back of [-1, 1]) {
    for (let count = 0; count < cells.length; count++) {
      const cell = back < 0 ? count : cells.length - 1 - count
      const x = cell % width
      const y = (cell - x) / width
      const straight = Math.min(at(x + back, y), at(x, y + back)) + STRAIGHT
      cells[cell] = Math.min(cells[cell], straight, Math.min(at(x - 1, y + back), at(x + 1, y + back)) + DIAGONAL)
    }
  }
  return cells
}

/** 255 at the source, falling to 0 where the noise is no longer heard. */
export function noiseLayer(level: Level, source: Cell, loudness: number): Uint8Array {
  const cells = new Uint8Array(level.width * level.height)
  for (const [cell, loss] of spreadNoise(new SightGrid(level), source, loudness)) {
    cells[cell] = Math.ceil(255 * (1 - loss / (loudness * 10)))
  }
  return cells
}
