import type { Terrain } from '../../model/schema'
import { LOW_WALL, terrainFlags, WALL } from '../../perception/sight-grid'

export type TerrainLook = 'ground' | 'hazard' | 'screen' | 'drop' | 'lowWall' | 'wall'

/** What a terrain does to NPCs decides how it is drawn, whatever its colour. A drop is a pit, and a screen a bush. */
export function lookOf(terrain: Terrain): TerrainLook {
  const flags = terrainFlags(terrain)
  if (flags & WALL) return 'wall'
  if (flags & LOW_WALL) return 'lowWall'
  if (terrain.damagePerSecond > 0) return 'hazard'
  return terrain.blocked ? 'drop' : terrain.blocksSight ? 'screen' : 'ground'
}

/** How much of the art under it a terrain hides. */
export const opacityOverArt = (terrain: Terrain, floor: Terrain): number =>
  terrain === floor ? 0 : lookOf(terrain) === 'ground' ? 0.5 : 0.85
