import { areasOf } from '../../../grid/areas'
import { cellIndex } from '../../../grid/cell'
import { gridOf, markerOf, TERRAIN_GRID, terrainsByCode } from '../../../model/level'
import { cellsCovered } from '../../../model/objects/area'
import type { Assembled } from '../building/assemble'
import { rimShares, sampleLayer, valueAt } from '../building/sampling'
import { senseOf, soundsLikeThing, soundsSolid, type LayerSense } from '../guessing/words'
import { ruleOf } from '../options'
import { choiceOfValue, roleOfEmpty } from '../rules/choices'
import * as select from '../rules/selectors'
import type { CellLayer, ObjectLayer, Rule, Source, SourceValue } from '../source'

// The other ways in which a map might be meant. A reading's cost is how far-fetched it is, on the scale of the faults'
// weights: having no walls weighs 6, so a reading that costs more than that is offered, but never taken for that fault.

export interface OtherReading {
  rules: Rule[]
  cost: number
}

const COST_AS_WALLS: Record<LayerSense, number> = {
  collision: 1,
  obstacles: 1,
  walls: 2,
  scenery: 2,
  things: 3.5,
  unknown: 7,
  walkable: 4.5,
  open: 8,
  floor: 8,
  overhead: 9,
  decoration: 9,
}
/** Of the commonest values of a layer, how many are tried as its floor. */
const MOST_FLOORS = 3

const isFull = ({ count, cells }: CellLayer): boolean => count > 0.9 * cells.length
const commonest = (values: SourceValue[]): SourceValue[] => values.toSorted((a, b) => b.count - a.count)

/** For a layer that holds floor and walls alike: its floor is what people stand on, or is common away from the rim. */
function floorReadings(layer: CellLayer, stands: Set<number>, isWallsNow: boolean): OtherReading[] {
  const rim = rimShares(layer)
  const entryOf = (value: SourceValue): number => layer.values.indexOf(value) + 1
  const readingOf = (floors: SourceValue[], cost: number): OtherReading => {
    const rules = floors.map((value): Rule => [select.valueSelector(layer, value), 'nothing'])
    const onRim = floors.reduce((sum, value) => sum + rim[entryOf(value)], 0)
    const share = floors.reduce((sum, value) => sum + value.count, 0) / layer.count
    const isScant = !isWallsNow && share < (floors.length > 1 ? 0.35 : 0.2)
    return {
      rules: isWallsNow ? rules : [[select.layerSelector(layer), 'wall'], ...rules],
      cost: cost + 4 * onRim + (isScant ? 3 : 0),
    }
  }
  const base = isWallsNow ? 1.5 : 4.8
  const inner = layer.values.filter((_, index) => rim[index + 1] < 0.02)
  const trodden = layer.values.filter((_, index) => stands.has(index + 1))
  return [
    ...commonest(layer.values)
      .slice(0, MOST_FLOORS)
      .map((value) => readingOf([value], base + 1 - value.count / layer.count)),
    ...(trodden.length > 1 ? [readingOf(trodden, base + 0.5)] : []),
    ...(inner.length > 1 && inner.length <= 40 ? [readingOf(inner, base + 0.9)] : []),
  ]
}

/** The share of the map that the layer's largest connected piece reaches across. Walls run on, and clutter does not. */
function spanOf(layer: CellLayer): number {
  const { labels, sizes } = areasOf(layer, Uint8Array.from(layer.cells, Math.sign))
  const largest = sizes.reduce((best, size, label) => (size > sizes[best] ? label : best), 0)
  const [columns, rows] = [new Set<number>(), new Set<number>()]
  labels.forEach(
    (label, cell) => label === largest && columns.add(cell % layer.width) && rows.add(Math.floor(cell / layer.width)),
  )
  return (columns.size * rows.size) / labels.length
}

function costAsWalls(layer: CellLayer, isLowest: boolean): number {
  const [sense, share] = [senseOf(layer), layer.count / layer.cells.length]
  const enclosure = 1 - rimShares(layer)[0]
  if (sense !== 'unknown') return COST_AS_WALLS[sense] - enclosure + (share > 0.75 ? 3 : 0)
  // A layer of one tile that nobody is meant to see is there to mark something.
  if (layer.facts?.isHidden && layer.values.length <= 2) return 2
  if (enclosure >= 0.5 && share < 0.75) return 4 - enclosure
  if (enclosure >= 0.9) return 4.5
  if (share < 0.5 && spanOf(layer) >= 0.4) return 3.4
  return !isLowest && share >= 0.05 && share < 0.6 && layer.count >= 12 ? 5.5 - enclosure : COST_AS_WALLS.unknown
}

/** The values of a layer that are walls, and how many cells of the level are blocked where they lie. */
function wallsOf({ level, options, placement }: Assembled, layer: CellLayer): { walls: SourceValue[]; count: number } {
  const isWall = [false, ...layer.values.map((value) => choiceOfValue(options, layer, value).role === 'wall')]
  const [cells, terrains] = [gridOf(level, TERRAIN_GRID), terrainsByCode(level)]
  let count = 0
  if (isWall.includes(true))
    sampleLayer(
      layer,
      level,
      placement.cell,
      (index, entry) => (count += Number(isWall[entry] && terrains[cells[index]].blocked)),
    )
  return { walls: layer.values.filter((_, index) => count > 0 && isWall[index + 1]), count }
}

function readingsOfCells(
  assembled: Assembled,
  layer: CellLayer,
  isLowest: boolean,
  stands: Set<number>,
  wallCount: number,
): OtherReading[] {
  const [sense, whole, empty] = [senseOf(layer), select.layerSelector(layer), select.emptySelector(layer)]
  const { options } = assembled
  const { walls, count } = wallsOf(assembled, layer)
  const readings: OtherReading[] = []
  const add = (cost: number, ...rules: Rule[]): void => void readings.push({ rules, cost })
  const isEmptyWall = roleOfEmpty(options, layer) !== null
  if (isEmptyWall) {
    add(2.5, [empty, 'nothing'])
  } else if ((walls.length === 0 || sense === 'floor') && !isFull(layer)) {
    add(
      sense === 'walkable'
        ? 1.5
        : sense === 'floor'
          ? 3.2
          : isLowest && sense === 'unknown' && 2 * layer.count > layer.cells.length
            ? 5
            : 7.5,
      [empty, 'wall'],
    )
  }
  if (walls.length > 0) {
    const trust = sense === 'collision' ? 3.5 : walls.some(({ facts }) => facts?.blocks || facts?.hasShapes) ? 1.5 : 0.5
    // The more of the walls a layer gives, the less likely that it is the one that is wrong.
    add(trust + 6 * Math.min(1, count / wallCount), [whole, 'nothing'])
    if (!isFull(layer)) add(sense === 'unknown' && trust < 1 ? 3 : trust + 4, [whole, 'nothing'], [empty, 'wall'])
    if (walls.length > 1 && (isFull(layer) || walls.length <= 4)) readings.push(...floorReadings(layer, stands, true))
    // Tiles that are seldom used, among walls that are only guessed at, may be doors and the like.
    for (const value of sense === 'collision' || walls.length < 2 ? [] : commonest(walls).slice(1).slice(-4))
      add(trust + 3.6, [select.valueSelector(layer, value), 'nothing'])
  } else if (!isFull(layer)) {
    add(costAsWalls(layer, isLowest), [whole, 'wall'], ...(isEmptyWall ? [[empty, 'nothing'] satisfies Rule] : []))
  } else if (layer.values.length > 1) {
    readings.push(...floorReadings(layer, stands, false))
  }
  return readings
}

/** Bounds, say, may be the camera's. Each kind of wall may be none, the less likely the more of it there is. */
function readingsOfWallObjects(layer: ObjectLayer): OtherReading[] {
  const walls = commonest(layer.values.filter(({ suggestion }) => suggestion === 'wall'))
  const trust = senseOf(layer) === 'collision' ? 6 : 4.5
  return walls.slice(-4).map((kind) => ({
    rules: [[select.valueSelector(layer, kind), 'nothing']],
    cost: trust + Math.min(4, Math.log2(kind.count)),
  }))
}

function readingsOfObjects(layer: ObjectLayer): OtherReading[] {
  const areas = layer.values.filter(
    ({ key, suggestion }) => !/:(point|text):/.test(key) && /^(ignore|route)$/.test(suggestion ?? ''),
  )
  return commonest(areas)
    .slice(0, 4)
    .map((kind) => {
      const isPlain = /^(rectangle|polygon|ellipse)$/.test(kind.name) && /unknown|things/.test(senseOf(layer))
      const cost = soundsLikeThing(kind.name) || senseOf(layer) === 'scenery' ? 3.4 : isPlain && kind.count >= 4 ? 3 : 8
      return {
        rules: [[select.valueSelector(layer, kind), 'wall'] satisfies Rule],
        cost,
        isNameless: !kind.name.includes('('),
      }
    })
    .filter(({ cost, isNameless }) => isNameless || cost < 8)
}

/** Tilesets and pictures that are named as walls, wherever their tiles lie. */
function readingsOfNames({ layers }: Source): OtherReading[] {
  const facts = layers
    .filter((layer) => !/overhead|decoration|open/.test(senseOf(layer)))
    .flatMap((layer) => (layer.kind === 'objects' ? layer.objects : layer.values).flatMap(({ facts }) => facts ?? []))
  const names = facts.flatMap(({ tileset = '', file = '' }) => [`tileset:${tileset}`, `name:${file}`])
  const rules = [...new Set(names)]
    .filter((name) => soundsSolid(select.partsOf(name)[1]))
    .map((name): Rule => [name, 'wall'])
  return rules.length > 0 ? [{ rules: rules.slice(0, 100), cost: 2.5 }] : []
}

/** The likeliest first. */
export function otherReadings(source: Source, assembled: Assembled): OtherReading[] {
  const { level, options, placement, questions } = assembled
  const [cells, terrains] = [gridOf(level, TERRAIN_GRID), terrainsByCode(level)]
  const wallCount = cells.reduce((sum, code) => sum + Number(terrains[code].blocked), 0)
  const player = markerOf(level, 'player')
  const places = [...level.npcs.values(), ...(player ? [player] : [])].map(({ cell }) => cell)
  const layers = source.layers.filter(
    (layer): layer is CellLayer =>
      layer.kind !== 'objects' && layer.count > 0 && /ignore|walls|terrain/.test(ruleOf(options, layer).use),
  )
  const readings = layers.flatMap((layer, index) => {
    const stands = new Set(
      places.map(([x, y]) => valueAt(layer, (x + 0.5) * placement.cell.width, (y + 0.5) * placement.cell.height)),
    )
    return readingsOfCells(assembled, layer, index === 0, stands, Math.max(1, wallCount))
  })
  // A game with no collision data mostly stops the player at each of several such layers.
  const likely = readings.filter(
    ({ rules, cost }) => cost < 4 && rules.length === 1 && /^layer:.*,wall$/s.test(String(rules[0])),
  )
  const together = likely.filter(({ cost }) => cost > 2)
  if (together.length > 1 && together.length === likely.length)
    readings.push({
      rules: together.flatMap(({ rules }) => rules),
      cost: Math.min(...together.map(({ cost }) => cost)) - 0.1,
    })
  const isWalled = [...level.doors.values()]
    .flatMap(cellsCovered)
    .some((cell) => terrains[cells[cellIndex(level, cell)]].blocked)
  const isThin = questions.some(({ otherwise }) => otherwise[0][0] === select.THIN_SHAPES)
  return [
    ...readings,
    ...source.layers.flatMap((layer) =>
      layer.kind === 'objects' ? [...readingsOfObjects(layer), ...readingsOfWallObjects(layer)] : [],
    ),
    ...readingsOfNames(source),
    ...(isWalled ? [{ rules: [[select.UNDER_DOORS, 'floor'] satisfies Rule], cost: 0.5 }] : []),
    ...(isThin ? [{ rules: [[select.THIN_SHAPES, 'wall'] satisfies Rule], cost: 6.5 }] : []),
  ].sort((a, b) => a.cost - b.cost)
}
