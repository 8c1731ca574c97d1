import { toWorld, type Level } from '../../model/level'
import type { OptionalPart } from './target-list'
import { commonExport, nestedTrees, type CommonExport } from './common'

export function genericExport(level: Level, without: OptionalPart[]): CommonExport {
  const [x, y] = level.settings.origin
  const common = commonExport(level, without, {
    axes: {
      cells: 'x right, y down, from the top left',
      world: 'x right, y up; origin is the bottom left corner',
      angles: 'degrees, 0 right, 90 down the map',
    },
    cell: ([x, y]) => ({ x, y }),
    origin: { x, y },
    world: (point) => toWorld(level, point),
    vector: (direction) => ({ x: direction.x, y: -direction.y }),
    angle: (facing) => facing,
    propertyValue: (property) => property.value,
  })
  return { format: 'picket-generic', ...common, trees: nestedTrees(level) }
}
