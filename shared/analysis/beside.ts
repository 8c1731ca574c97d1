import type { Level } from '../model/level'
import { SightGrid } from '../perception/sight-grid'

/** 1 for each cell that has one of the sight grid's flags, or has a neighbour that does. */
export function cellsBeside(level: Level, flags: number): Uint8Array {
  const { width, height } = level
  const sight = new SightGrid(level)
  const cells = new Uint8Array(width * height)
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((sight.flagsAt(x, y) & flags) === 0) continue
      for (let row = Math.max(0, y - 1); row <= y + 1 && row < height; row++) {
        cells.fill(1, row * width + Math.max(0, x - 1), row * width + Math.min(width, x + 2))
      }
    }
  }
  return cells
}
