import type { Size } from '../../grid/cell'
import { emptyTables, inOrder, SHARED_TABLES, TERRAIN_GRID, terrainCode, type Level, type Project } from '../level'
import { newLevel } from '../new-level'
import { keyOf } from '../references'
import type { Settings } from '../settings'
import { GAME_SETTINGS } from './project'
import { withProjectDefinitions } from './resolve'

/** A level of bare floor that takes everything from the project. `path` leads from its folder to the project's file. */
export function newLevelIn(shared: Project, path: string, size: Size, settings: Partial<Settings> = {}): Level {
  const starter = newLevel(size, settings)
  const level = withProjectDefinitions({
    ...starter,
    // No level can do without a terrain and a profile.
    ...emptyTables(
      SHARED_TABLES.filter((table) => shared[table].size > 0 || (table !== 'terrains' && table !== 'profiles')),
    ),
    project: { path, shared, linked: new Set([keyOf(GAME_SETTINGS)]) },
  })
  const terrains = inOrder(level.terrains)
  const floor =
    level.terrains.get(starter.settings.floorTerrainId) ?? terrains.find(({ blocked }) => !blocked) ?? terrains[0]
  const profile = level.profiles.get(starter.settings.defaultProfileId) ?? inOrder(level.profiles)[0]
  const blank = (): Uint8Array => new Uint8Array(size.width * size.height)
  return {
    ...level,
    settings: { ...level.settings, floorTerrainId: floor.id, defaultProfileId: profile.id },
    grids: new Map([
      [TERRAIN_GRID, blank().fill(terrainCode(floor))],
      ...Array.from(level.layers.keys(), (id) => [id, blank()] as const),
    ]),
  }
}
