import { areasIn, areasReached } from '../../../analysis/outside'
import { cellIndex, type Cell } from '../../../grid/cell'
import { gridOf, markerOf, TERRAIN_GRID, terrainsByCode, type Level } from '../../../model/level'
import { message, type Message } from '../../../text/message'
import { senseOf } from '../guessing/words'
import { isOwnExport, type Source } from '../source'

// What would strike a person who looked at an imported level. A fault's weight is how unlikely it makes the reading.

export interface Fault {
  text: Message
  weight: number
  /** It is about how much is wall, and not about where. */
  isOfAmount?: boolean
}

/** Shares of the map. A small map may well have a wall or two and no more. */
const [FEW, NEARLY_ALL, ALL, SMALL_MAP] = [0.03, 0.9, 0.97, 150]
const SMALLEST_ROOM = 6

const percent = (share: number): number => Math.round(100 * share)

/** Whether a layer was made to say where the walls are. */
const declaresWalls = ({ layers }: Source): boolean =>
  layers.some(
    (layer) => layer.count > 0 && (senseOf(layer) === 'collision' || (layer.kind === 'values' && layer.holdsWalls)),
  )

function amountFaults(source: Source, level: Level): Fault[] {
  const [cells, counts] = [gridOf(level, TERRAIN_GRID), new Uint32Array(256)]
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++
  const terrains = terrainsByCode(level)
  const shareOf = (ids: (id: string) => boolean): number =>
    counts.reduce((sum, count, code) => sum + (terrains[code].blocked && ids(terrains[code].id) ? count : 0), 0) /
    cells.length
  const [blocked, walls] = [shareOf(() => true), shareOf((id) => id !== 'low-wall')]
  const fault = (text: Message, weight: number): Fault[] => [{ text, weight, isOfAmount: true }]
  if (blocked === 0) return fault(message('import.noWalls'), 6)
  if (isOwnExport(source)) return []
  if (blocked > (cells.length < SMALL_MAP ? (NEARLY_ALL + ALL) / 2 : NEARLY_ALL))
    return fault(message('doubt.allWall', { percent: percent(blocked) }), blocked > ALL ? 12 : 2)
  // Desks and fences alone make no building.
  if (!source.format.isFromEditor || walls >= FEW || (walls > 0 && cells.length < SMALL_MAP)) return []
  const isDeclared = declaresWalls(source)
  if (isDeclared && 3 * walls >= FEW) return []
  return fault(message('doubt.fewWalls', { percent: percent(walls) }), walls === 0 ? 6 : isDeclared ? 1 : 4)
}

function placeFaults(source: Source, level: Level): Fault[] {
  const faults: Fault[] = []
  const areas = areasIn(level)
  const labelOf = ({ cell }: { cell: Cell }): number => areas.labels[cellIndex(level, cell)]
  const [player, goal, npcs] = [markerOf(level, 'player'), markerOf(level, 'goal'), [...level.npcs.values()]]
  const actors = [...(player ? [player] : []), ...npcs]
  const walled = actors.filter((actor) => labelOf(actor) === 0)
  if (walled.length > 0) {
    const params = { name: walled[0].name, count: walled.length, total: actors.length }
    // One or two in a wall may be a slip, or a shopkeeper behind a counter. All of many cannot be.
    const weight = (walled.length / actors.length) * (actors.length >= 3 ? 12 : 4)
    faults.push({ text: message('doubt.inWalls', params), weight })
  }

  const standing = actors.filter((actor) => labelOf(actor) > 0)
  const largest = (labels: number[]): number => labels.reduce((a, b) => (areas.sizes[b] > areas.sizes[a] ? b : a), 0)
  const home =
    player && labelOf(player) > 0 ? player : standing.find((each) => labelOf(each) === largest(standing.map(labelOf)))
  const reached = areasReached(level, areas, home ? [home.cell] : [])
  const others = [...standing, ...(goal && labelOf(goal) > 0 ? [goal] : [])].filter((each) => each !== home)
  const parted = home ? others.filter((each) => !reached.has(labelOf(each))) : []
  if (home && parted.length > 0) {
    const params = { name: parted[0].name, from: home.name, count: parted.length }
    return [...faults, { text: message('doubt.sealedIn', params), weight: 1 + (3 * parted.length) / others.length }]
  }

  // A collision layer often rings a house or a lake, and leaves its middle open. Art does not.
  const rooms = areas.sizes.flatMap((size, label) =>
    size >= SMALLEST_ROOM && !areas.touchesEdge[label] ? [label] : [],
  )
  const main = home ? labelOf(home) : largest(rooms)
  const sealed = rooms.filter((label) => label !== main && !reached.has(label))
  const cells = sealed.reduce((sum, label) => sum + areas.sizes[label], 0)
  if (cells > (declaresWalls(source) ? 2 : 0.25) * areas.sizes[main])
    faults.push({ text: message('doubt.sealedRooms', { count: sealed.length, cells }), weight: 2 })
  return faults
}

export const findFaults = (source: Source, level: Level): Fault[] => [
  ...amountFaults(source, level),
  ...(source.format.isFromEditor && !isOwnExport(source) ? placeFaults(source, level) : []),
]
