import type { Level } from '../../model/level'

/** The pixels in a tile of the map that the level was imported from, unless the level has a cell size of its own. */
export function importedTileSize({ settings }: Level): number | undefined {
  const size = settings.source?.options.tileSize
  return settings.cellSize === 1 && typeof size === 'number' && Number.isInteger(size) && size > 0 ? size : undefined
}
