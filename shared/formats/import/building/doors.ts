import { cellIndex, type Rect, type Size } from '../../../grid/cell'
import { floorTerrain, gridOf, TERRAIN_GRID, terrainCode, terrainsByCode, type Level } from '../../../model/level'
import { cellsCovered, extentOf, type Extent } from '../../../model/objects/area'
import { MOST_DOOR_CELLS } from '../../../model/objects/door'
import { enclose } from '../../../grid/mask'
import type { Door } from '../../../model/schema'
import { truthOf } from '../reading/blocking'
import { foldName, type PropertyBag } from '../reading/properties'
import type { SourceObject } from '../source'
import type { Build } from './context'
import { boundsOf, coverCells } from './shapes'

const LOCKED = /^((is)?locked|lock|(requires?|needs?)key|keyrequired)$/
const KEY = /^(key(id|name|type|colou?r)?|(un)?lock(ed|s)?(with|by)|(requires?|required|needs?)(key|item)?|lock(id)?)$/
/** A door is a line of cells, or two for one that is drawn with its height. Anything thicker is a picture of one. */
const THICKEST_DOOR = 4

/** The cells that a door's outline covers, as one rectangle. Undefined for a door that is only a place. */
export function doorExtent(build: Build, size: Size, { points, shape }: SourceObject): Extent | undefined {
  const { width, height } = boundsOf(points.map((point) => build.inCells(point)))
  if (shape === 'point' || Math.max(width, height) > MOST_DOOR_CELLS || Math.min(width, height) > THICKEST_DOOR)
    return undefined
  const spans: Rect[] = []
  coverCells(size, build.cell, { points, isLine: shape === 'polyline' }, (y, left, right) =>
    spans.push({ x: left, y, width: right - left, height: 1 }),
  )
  const rect = enclose(spans)
  return spans.length > 0 && Math.max(rect.width, rect.height) <= MOST_DOOR_CELLS ? extentOf(rect) : undefined
}

/** A door that names its key opens for that, and one that is only locked opens for nobody. The properties stay. */
export function lockOf({ rest }: PropertyBag): Partial<Door> {
  // Picket's own export says this outright.
  if (rest.some(({ name }) => name === 'opensFor')) return {}
  const isLocked = rest
    .filter(({ name }) => LOCKED.test(foldName(name)))
    .map((each) => (each.value === '' ? undefined : truthOf(each)))
  const key = rest.find((each) => KEY.test(foldName(each.name)) && (truthOf(each) === undefined || each.value === 1))
  if (isLocked.includes(false)) return {}
  if (key) return { open: false, opensFor: 'key', key: String(key.value).slice(0, 200) }
  return isLocked.includes(true) ? { open: false } : {}
}

/** Makes floor of the walls that doors stand in. */
export function clearDoorways(level: Level): void {
  const [cells, terrains] = [gridOf(level, TERRAIN_GRID), terrainsByCode(level)]
  for (const cell of [...level.doors.values()].flatMap(cellsCovered).map((each) => cellIndex(level, each)))
    if (terrains[cells[cell]].blocked) cells[cell] = terrainCode(floorTerrain(level))
}
