import type { Level } from '../../model/level'
import type { OptionalPart } from './target-list'
import { commonExport, nestedTrees, type CommonExport } from './common'
import { importedTileSize } from './tile-size'

function solidsOf(costs: Uint8Array): number[] {
  const solids: number[] = []
  for (let cell = 0; cell < costs.length; cell++) if (costs[cell] === 0) solids.push(cell)
  return solids
}

/** Godot's world is measured in pixels. */
function inPixels(level: Level): Level {
  const [size, [x, y]] = [importedTileSize(level), level.settings.origin]
  return size ? { ...level, settings: { ...level.settings, cellSize: size, origin: [x * size, y * size] } } : level
}

export function godotExport(authored: Level, without: OptionalPart[]): CommonExport {
  const level = inPixels(authored)
  const { cellSize, origin } = level.settings
  const common = commonExport(level, without, {
    axes: {
      cells: 'x right, y down, from the top left',
      world: 'pixels, x right, y down; origin is the top left corner',
      angles: 'rotation_degrees, 0 right, 90 down',
    },
    cell: ([x, y]) => ({ x, y }),
    origin: { x: origin[0], y: origin[1] },
    world: ({ x, y }) => ({ x: origin[0] + x * cellSize, y: origin[1] + y * cellSize }),
    vector: (direction) => direction,
    angle: (facing) => facing,
    propertyValue: (property) => property.value,
  })
  const profiles = common.profiles.map(({ costs, ...profile }) => ({
    ...profile,
    ...(costs && { costs, solids: () => solidsOf(costs()), weights: () => costs().map((cost) => Math.max(1, cost)) }),
  }))
  return { format: 'picket-godot', ...common, profiles, trees: nestedTrees(level) }
}
