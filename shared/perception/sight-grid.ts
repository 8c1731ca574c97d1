import { EPSILON, type Point, type Size } from '../grid/cell'
import { floorTerrain, gridOf, TERRAIN_GRID, terrainsByCode, type Level } from '../model/level'
import type { Terrain } from '../model/schema'
import { restingConditions, type Conditions } from '../navigation/conditions'

/** Blocks sight: such terrain, a closed door, or smoke. */
export const OPAQUE = 1
/** Muffles noise and gives shelter: a closed door, or opaque terrain that is blocked or needs an ability. */
export const WALL = 2
/** Blocks movement but not sight, and is not flat. */
export const LOW_WALL = 4

export function terrainFlags({ blocked, blocksSight, flat, ability }: Terrain): number {
  if (!blocksSight) return blocked && !flat ? LOW_WALL : 0
  return blocked || ability !== '' ? OPAQUE | WALL : OPAQUE
}

/** The map as eyes and ears meet it. It reads the level's cells in place, so making one costs nothing per cell. */
export class SightGrid implements Size {
  readonly width: number
  readonly height: number
  private readonly terrain: Uint8Array
  private readonly flagsByCode: Uint8Array
  private readonly changed = new Map<number, number>()
  private readonly light: Uint8Array | undefined
  private readonly darkShare: number

  /** `smoke` holds cell indices. */
  constructor(level: Level, conditions: Conditions = restingConditions(level), smoke: Iterable<number> = []) {
    this.width = level.width
    this.height = level.height
    this.terrain = gridOf(level, TERRAIN_GRID)
    this.flagsByCode = Uint8Array.from(terrainsByCode(level), terrainFlags)
    this.light = level.grids.get(level.settings.lightLayerId ?? '')
    this.darkShare = level.settings.darkSightPercent / 100
    for (const cell of conditions.destroyed) this.changed.set(cell, terrainFlags(floorTerrain(level)))
    for (const cell of conditions.closedDoors) this.changed.set(cell, OPAQUE | WALL)
    for (const cell of smoke) {
      this.changed.set(cell, OPAQUE | (this.changed.get(cell) ?? this.flagsByCode[this.terrain[cell]]))
    }
  }

  /** Beyond the map's edge nothing can be seen, and nothing gives shelter. */
  flagsAt(x: number, y: number): number {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return OPAQUE
    const cell = y * this.width + x
    return (this.changed.size > 0 ? this.changed.get(cell) : undefined) ?? this.flagsByCode[this.terrain[cell]]
  }

  /** The share of a sight range at which a target here is seen. */
  visibilityAt({ x, y }: Point): number {
    if (!this.light) return 1
    const light = this.light[Math.floor(y) * this.width + Math.floor(x)] ?? 0
    return this.darkShare + ((1 - this.darkShare) * light) / 255
  }
}

/**
 * How far along the line, from 0 to 1, it first enters a cell with one of the flags, or passes between two that touch
 * at a corner. Infinity if it never does. The two end cells do not count, nor any more than `reach` cells from the first.
 */
export function firstHit(grid: SightGrid, from: Point, to: Point, flags: number, reach = Infinity): number {
  const dx = to.x - from.x
  const dy = to.y - from.y
  const stepX = dx > 0 ? 1 : -1
  const stepY = dy > 0 ? 1 : -1
  const startX = Math.floor(from.x)
  const startY = Math.floor(from.y)
  const endX = Math.floor(to.x)
  const endY = Math.floor(to.y)
  for (let x = startX, y = startY; x !== endX || y !== endY;) {
    const leavesX = x === endX ? Infinity : (x + (dx > 0 ? 1 : 0) - from.x) / dx
    const leavesY = y === endY ? Infinity : (y + (dy > 0 ? 1 : 0) - from.y) / dy
    const leaves = Math.min(leavesX, leavesY)
    const nextX = leavesX <= leavesY + EPSILON ? x + stepX : x
    const nextY = leavesY <= leavesX + EPSILON ? y + stepY : y
    if (Math.abs(nextX - startX) > reach || Math.abs(nextY - startY) > reach) break
    if (nextX !== x && nextY !== y && grid.flagsAt(nextX, y) & flags && grid.flagsAt(x, nextY) & flags) return leaves
    x = nextX
    y = nextY
    if ((x !== endX || y !== endY) && grid.flagsAt(x, y) & flags) return leaves
  }
  return Infinity
}
