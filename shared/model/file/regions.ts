import type { Cell } from '../../grid/cell'
import { compareIds, type Level } from '../level'
import { OBJECT_KINDS } from '../objects'
import { allObjects, cellsOf, type Placed } from '../placement'
import { cellInKey, extentOf, squaresOf, startOf } from './blocks'
import type { LevelFile } from './file-schema'

// Objects are filed by region, so that two people who add some to distant parts do not write on the same line.
// An object stays in the region where it was first saved. If its lines moved with it, git would take a drag for a
// deletion and an addition, and would bring back a guard whom someone else had deleted.

const REGION = 16

const regionAt = ([x, y]: Cell): string => `${startOf(x, REGION)},${startOf(y, REGION)}`
const keyOf = (kind: string, id: string): string => `${kind} ${id}`

function regionOf({ settings: { corner }, filedUnder }: Level, placed: Placed): [key: string, region: string] {
  const key = keyOf(OBJECT_KINDS[placed.table].name, placed.item.id)
  const [x, y] = cellsOf(placed)[0] ?? [0, 0]
  return [key, filedUnder.get(key) ?? regionAt([x + corner[0], y + corner[1]])]
}

/** What `filedUnder` is in the level's file, once it is written. */
export const filingOf = (level: Level): Level['filedUnder'] =>
  new Map(allObjects(level).map((placed) => regionOf(level, placed)))

export function filingIn({ objects }: LevelFile): Level['filedUnder'] {
  const filing = new Map<string, string>()
  for (const [region, items] of Object.entries(objects)) {
    const cell = cellInKey(region)
    if (!cell) continue
    for (const { kind, id } of items) if (!filing.has(keyOf(kind, id))) filing.set(keyOf(kind, id), regionAt(cell))
  }
  return filing
}

/** In reading order: every region of the map, even if empty, and any other that has an object. */
export function objectsByRegion(level: Level): [region: string, objects: Placed[]][] {
  const regions = new Map<string, Placed[]>()
  for (const { x, y } of squaresOf(extentOf(level), REGION)) regions.set(regionAt([x, y]), [])
  for (const placed of allObjects(level).sort((a, b) => compareIds(a.item, b.item))) {
    const [, region] = regionOf(level, placed)
    if (!regions.has(region)) regions.set(region, [])
    regions.get(region)?.push(placed)
  }
  return Array.from(regions, (entry) => ({ entry, cell: cellInKey(entry[0]) ?? [0, 0] }))
    .sort((a, b) => a.cell[1] - b.cell[1] || a.cell[0] - b.cell[0])
    .map(({ entry }) => entry)
}
