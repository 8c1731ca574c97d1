import { rectBetween, type Cell } from '../grid/cell'
import { byId, OBJECT_TABLES, tableOf, type Item, type ObjectTable, type Tables } from './level'
import type { Scenario } from './schema'

export type MapObject = Item<ObjectTable>

export interface Placed {
  table: ObjectTable
  item: MapObject
}

export const allObjects = (level: Tables): Placed[] =>
  OBJECT_TABLES.flatMap((table) => byId<MapObject>(tableOf(level, table)).map((item) => ({ table, item })))

// Objects are told apart by their table, not by their keys: a file may add keys of its own to any of them.

/** The cells that pin an object down: a route's waypoints, a link's ends, a zone's corners, or its one cell. */
export function cellsOf({ table, item }: Placed): Cell[] {
  if (table === 'patrolRoutes') return (item as Item<typeof table>).waypoints.map((waypoint) => waypoint.cell)
  if (table === 'links') return [(item as Item<typeof table>).from, (item as Item<typeof table>).to]
  if (table !== 'zones') return [(item as Item<typeof table>).cell]
  const { cell, width, height } = item as Item<typeof table>
  return [cell, [cell[0] + width - 1, cell[1] + height - 1]]
}

/** The object with each of its `cellsOf` moved, and each of its facings turned. */
export function relocate(
  placed: Placed,
  move: (cell: Cell, index: number) => Cell,
  turn: (facing: number) => number = (facing) => facing,
): MapObject {
  const { table, item } = placed
  const cells = cellsOf(placed).map(move)
  switch (table) {
    case 'patrolRoutes': {
      const route = item as Item<typeof table>
      const waypoints = route.waypoints.map((waypoint, index) => ({
        ...waypoint,
        cell: cells[index],
        facing: waypoint.facing === null ? null : turn(waypoint.facing),
      }))
      return { ...route, waypoints }
    }
    case 'links':
      return { ...(item as Item<typeof table>), from: cells[0], to: cells[1] }
    case 'zones': {
      const { x, y, width, height } = rectBetween(cells[0], cells[1])
      return { ...(item as Item<typeof table>), cell: [x, y], width, height }
    }
    case 'npcs':
    case 'coverPoints':
      return { ...(item as Item<typeof table>), cell: cells[0], facing: turn((item as Item<typeof table>).facing) }
    default:
      return { ...(item as Item<typeof table>), cell: cells[0] }
  }
}

export const relocateScenario = (scenario: Scenario, move: (cell: Cell) => Cell): Scenario => ({
  ...scenario,
  playerStart: scenario.playerStart && move(scenario.playerStart),
  playerPath: scenario.playerPath.map((step) => ({ ...step, cell: move(step.cell) })),
  events: scenario.events.map((event) =>
    'cell' in event && Array.isArray(event.cell) ? { ...event, cell: move(event.cell) } : event,
  ),
})
