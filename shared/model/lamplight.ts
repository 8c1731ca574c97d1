import { centreOf, distance } from '../grid/cell'
import { isClearBetween } from '../grid/first-hit'
import { floorTerrain, gridOf, TERRAIN_GRID, terrainsByCode, type Level } from './level'
import type { Lamp } from './schema'

/** What has changed of the level's walls, by cell index. */
export interface Shade {
  closedDoors: ReadonlySet<number>
  destroyed: ReadonlySet<number>
}

/**
 * What the lamps add to the light of each cell, by its index. A lamp's light falls evenly to nothing at its radius,
 * and goes from its cell's centre to another's as sight does, but for passing through smoke.
 */
export function lamplightOf(
  level: Level,
  lamps: readonly Lamp[],
  { closedDoors, destroyed }: Shade,
): Map<number, number> {
  const light = new Map<number, number>()
  if (lamps.length === 0) return light
  const { width, height } = level
  const [terrains, cells, floor] = [terrainsByCode(level), gridOf(level, TERRAIN_GRID), floorTerrain(level)]
  const flagsAt = (x: number, y: number): number => {
    const cell = y * width + x
    return Number(closedDoors.has(cell) || (destroyed.has(cell) ? floor : terrains[cells[cell]]).blocksSight)
  }
  const walls = { flagsAt }
  for (const { cell, radius, brightness } of lamps) {
    const [source, reach] = [centreOf(cell), Math.floor(radius)]
    for (let y = Math.max(0, cell[1] - reach); y <= cell[1] + reach && y < height; y++) {
      for (let x = Math.max(0, cell[0] - reach); x <= cell[0] + reach && x < width; x++) {
        const target = centreOf([x, y])
        const amount = Math.floor(brightness * (1 - distance(source, target) / radius))
        if (amount <= 0 || !isClearBetween(walls, source, target, 1)) continue
        light.set(y * width + x, Math.min(255, amount + (light.get(y * width + x) ?? 0)))
      }
    }
  }
  return light
}
