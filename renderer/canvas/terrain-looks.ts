import type { Terrain } from '@shared/model/schema'
import { LOW_WALL, terrainFlags, WALL } from '@shared/perception/sight-grid'
import type { PatternName } from './patterns'

export type TerrainLook = PatternName | 'wall' | 'ground'

/** What a terrain does to NPCs decides how it is drawn, whatever its colour. A drop is a pit, and a screen a bush. */
export function lookOf(terrain: Terrain): TerrainLook {
  const flags = terrainFlags(terrain)
  if (flags & WALL) return 'wall'
  if (flags & LOW_WALL) return 'lowWall'
  if (terrain.damagePerSecond > 0) return 'hazard'
  return terrain.blocked ? 'drop' : terrain.blocksSight ? 'screen' : 'ground'
}
