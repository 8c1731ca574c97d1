import { cellIndex, isOnMap } from '../grid/cell'
import type { Level } from '../model/level'

/** The parts of the map that change while a scenario runs, by cell index. They never alter the level. */
export interface Conditions {
  closedDoors: ReadonlySet<number>
  /** Cells that have become the floor terrain. */
  destroyed: ReadonlySet<number>
  /** What hazard clouds add to a cell's cost. */
  addedCost: ReadonlyMap<number, number>
  /** By link id. */
  disabledLinks: ReadonlySet<string>
}

/** Doors and links as the designer left them. */
export function restingConditions(level: Level): Conditions {
  const closed = [...level.doors.values()].filter((door) => !door.open && isOnMap(level, door.cell))
  return {
    closedDoors: new Set(closed.map((door) => cellIndex(level, door.cell))),
    destroyed: new Set(),
    addedCost: new Map(),
    disabledLinks: new Set([...level.links.values()].filter((link) => !link.enabled).map((link) => link.id)),
  }
}

/** The cells for which the two differ. */
export function cellsThatDiffer(a: Conditions, b: Conditions): number[] {
  const cells: number[] = []
  const addMissing = (from: Conditions, to: Conditions): void => {
    for (const cell of from.closedDoors) if (!to.closedDoors.has(cell)) cells.push(cell)
    for (const cell of from.destroyed) if (!to.destroyed.has(cell)) cells.push(cell)
    for (const [cell, cost] of from.addedCost) if (to.addedCost.get(cell) !== cost) cells.push(cell)
  }
  addMissing(a, b)
  addMissing(b, a)
  return cells
}
