import { areasOf, type Areas } from '../grid/areas'
import { cellIndex, isOnMap, type Cell } from '../grid/cell'
import { gridOf, markerOf, TERRAIN_GRID, terrainsByCode, type Level } from '../model/level'
import type { Terrain } from '../model/schema'

/** With every door open, every wall that can be broken gone, and every ability. */
const canBeCrossed = ({ blocked, destructible }: Terrain): boolean => !blocked || destructible

export function areasIn(level: Level, isOpen = canBeCrossed): Areas {
  const [cells, table] = [
    gridOf(level, TERRAIN_GRID),
    Uint8Array.from(terrainsByCode(level), (each) => Number(isOpen(each))),
  ]
  const open = new Uint8Array(cells.length)
  for (let cell = 0; cell < cells.length; cell++) open[cell] = table[cells[cell]]
  return areasOf(level, open)
}

/** The areas that can be reached from these cells, on foot or through links. */
export function areasReached(level: Level, { labels }: Areas, starts: Cell[]): Set<number> {
  const labelAt = (cell: Cell): number => (isOnMap(level, cell) ? labels[cellIndex(level, cell)] : 0)
  const onward = new Map<number, number[]>()
  const join = (from: Cell, to: Cell): void => {
    const known = onward.get(labelAt(from)) ?? []
    onward.set(labelAt(from), known)
    known.push(labelAt(to))
  }
  for (const { from, to, bothWays } of level.links.values()) {
    join(from, to)
    if (bothWays) join(to, from)
  }
  const reached = new Set(starts.map(labelAt).filter(Boolean))
  for (const label of reached) for (const next of onward.get(label) ?? []) if (next > 0) reached.add(next)
  return reached
}

/** 1 for each open cell that nobody can ever reach, such as the void around a building. Null if there is none. */
export function outsideOf(level: Level): Uint8Array | null {
  const marker = markerOf(level, 'player')
  const players = [
    ...(marker ? [marker.cell] : []),
    ...[...level.scenarios.values()].flatMap(({ playerStart, morePlayers }) => [
      ...(playerStart ? [playerStart] : []),
      ...morePlayers.map(({ start }) => start),
    ]),
  ]
  const starts = [...players, ...Array.from(level.npcs.values(), ({ cell }) => cell)]
  if (starts.length === 0) return null
  // Until the player has a start, it may be on either side of a low wall.
  const areas = areasIn(level, (terrain) => canBeCrossed(terrain) || (players.length === 0 && !terrain.blocksSight))
  const reached = areasReached(level, areas, starts)
  if (reached.size === 0 || reached.size === areas.sizes.length - 1) return null
  const isOutside = Uint8Array.from(areas.sizes, (_, label) => Number(label > 0 && !reached.has(label)))
  const [cells, isOpen] = [
    gridOf(level, TERRAIN_GRID),
    Uint8Array.from(terrainsByCode(level), ({ blocked }) => Number(!blocked)),
  ]
  const outside = new Uint8Array(cells.length)
  for (let cell = 0; cell < cells.length; cell++) outside[cell] = isOutside[areas.labels[cell]] & isOpen[cells[cell]]
  return outside.includes(1) ? outside : null
}
