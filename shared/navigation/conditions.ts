import { cellIndex, isOnMap } from '../grid/cell'
import { lamplightOf } from '../model/lamplight'
import type { Level } from '../model/level'
import { cellsCovered } from '../model/objects/area'
import type { Door, Lamp, Link } from '../model/schema'

/** What it takes to get through a closed door's cell: these abilities, and this much more cost. */
export interface Latch {
  keys: readonly string[]
  cost: number
}

/** The parts of the map that change while a scenario runs, by cell index. They never alter the level. */
export interface Conditions {
  closedDoors: ReadonlySet<number>
  /** Those of the closed doors that someone can open. */
  latches: ReadonlyMap<number, Latch>
  /** Cells that have become the floor terrain. */
  destroyed: ReadonlySet<number>
  /** What hazard clouds add to a cell's cost. */
  addedCost: ReadonlyMap<number, number>
  /** What lamps add to the light layer. */
  lamplight: ReadonlyMap<number, number>
  /** By link id. */
  disabledLinks: ReadonlySet<string>
}

/** How the things that can be switched stand now. */
export interface Switches {
  isDoorOpen(door: Door): boolean
  opensFor(door: Door): Door['opensFor']
  isLinkEnabled(link: Link): boolean
  isLampOn(lamp: Lamp): boolean
}

export const AS_PLACED: Switches = {
  isDoorOpen: (door) => door.open,
  opensFor: (door) => door.opensFor,
  isLinkEnabled: (link) => link.enabled,
  isLampOn: (lamp) => lamp.enabled,
}

/** The abilities that open the door. Null when none does. */
export const keysFor = ({ key }: Door, opensFor: Door['opensFor']): string[] | null =>
  opensFor === 'anyone' ? [] : opensFor === 'key' && key !== '' ? [key] : null

function doorConditions(level: Level, switches: Switches): Pick<Conditions, 'closedDoors' | 'latches'> {
  const [closedDoors, latches] = [new Set<number>(), new Map<number, Latch>()]
  for (const door of level.doors.values()) {
    if (switches.isDoorOpen(door)) continue
    const keys = keysFor(door, switches.opensFor(door))
    for (const place of cellsCovered(door).filter((each) => isOnMap(level, each))) {
      const cell = cellIndex(level, place)
      // Where doors overlap, each of them has to be opened.
      const other = closedDoors.has(cell) ? latches.get(cell) : { keys: [], cost: 0 }
      if (keys && other) latches.set(cell, { keys: [...other.keys, ...keys], cost: other.cost + door.cost })
      else latches.delete(cell)
      closedDoors.add(cell)
    }
  }
  return { closedDoors, latches }
}

/** By default, all is as the designer left it. */
export function conditionsOf(
  level: Level,
  switches = AS_PLACED,
  destroyed: Conditions['destroyed'] = new Set(),
): Conditions {
  const { closedDoors, latches } = doorConditions(level, switches)
  const lit = [...level.lamps.values()].filter((lamp) => level.settings.lightLayerId && switches.isLampOn(lamp))
  const disabled = [...level.links.values()].filter((link) => !switches.isLinkEnabled(link))
  return {
    closedDoors,
    latches,
    destroyed,
    addedCost: new Map(),
    lamplight: lamplightOf(level, lit, { closedDoors, destroyed }),
    disabledLinks: new Set(disabled.map((link) => link.id)),
  }
}

/** The cells for which the two differ. */
export function cellsThatDiffer(a: Conditions, b: Conditions): number[] {
  const cells: number[] = []
  const addMissing = (from: Conditions, to: Conditions): void => {
    for (const cell of from.closedDoors) if (!to.closedDoors.has(cell)) cells.push(cell)
    for (const cell of from.destroyed) if (!to.destroyed.has(cell)) cells.push(cell)
    for (const [cell, cost] of from.addedCost) if (to.addedCost.get(cell) !== cost) cells.push(cell)
    for (const [cell, light] of from.lamplight) if (to.lamplight.get(cell) !== light) cells.push(cell)
    for (const [cell, latch] of from.latches) {
      if (JSON.stringify(to.latches.get(cell)) !== JSON.stringify(latch)) cells.push(cell)
    }
  }
  addMissing(a, b)
  addMissing(b, a)
  return cells
}
