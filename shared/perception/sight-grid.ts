import type { Point, Size } from '../grid/cell'
import { floorTerrain, gridOf, TERRAIN_GRID, terrainsByCode, type Level } from '../model/level'
import type { Terrain } from '../model/schema'
import { conditionsOf, type Conditions } from '../navigation/conditions'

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
  private readonly lamplight: Conditions['lamplight']
  private readonly darkShare: number

  /** `smoke` holds cell indices. */
  constructor(level: Level, conditions: Conditions = conditionsOf(level), smoke: Iterable<number> = []) {
    this.width = level.width
    this.height = level.height
    this.terrain = gridOf(level, TERRAIN_GRID)
    this.flagsByCode = Uint8Array.from(terrainsByCode(level), terrainFlags)
    this.light = level.grids.get(level.settings.lightLayerId ?? '')
    this.lamplight = conditions.lamplight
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
    const cell = Math.floor(y) * this.width + Math.floor(x)
    const painted = this.light[cell] ?? 0
    const light = this.lamplight.size > 0 ? Math.min(255, painted + (this.lamplight.get(cell) ?? 0)) : painted
    return this.darkShare + ((1 - this.darkShare) * light) / 255
  }
}
