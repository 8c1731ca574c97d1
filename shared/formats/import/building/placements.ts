import { centreOf, type Size } from '../../../grid/cell'
import { MOST_DOOR_CELLS } from '../../../model/objects/door'
import { nameStem } from '../guessing/kinds'
import { soundsLikeRoute } from '../guessing/words'
import { ruleOf } from '../options'
import { choiceOfObject, choiceOfValue } from '../rules/choices'
import type { Target } from '../rules/roles'
import { kindsOf, valueSelector } from '../rules/selectors'
import type { CellLayer, ObjectLayer, SourceLayer, SourceObject, SourceValue } from '../source'
import type { Build } from './context'
import { cornersOf } from './shapes'

/** Something in a source that is to become one object of the level, or none. */
export interface Placement {
  object: SourceObject
  kind: SourceValue
  /** Names its kind in a rule. */
  selector: string
  /** What it is called if it has no name. */
  title: string
  target: Exclude<Target, { role: 'terrain' }>
  isByRule: boolean
  /** For a route that is made of single waypoints: their ids. */
  stopIds?: string[]
}

const valueOf = ({ facts }: SourceObject, isWanted: (name: string) => boolean): string | undefined =>
  facts.properties.find(({ name }) => isWanted(name))?.value.toString()

/** Waypoints that were placed one by one make a route for each name, in the order of their numbers. */
function joinWaypoints(placements: Placement[]): Placement[] {
  const routeOf = ({ object }: Placement): string =>
    valueOf(object, (name) => soundsLikeRoute(name) && !/index|order|point/i.test(name)) ?? nameStem(object.facts.name)
  const numberOf = ({ object }: Placement): number =>
    Number(
      valueOf(object, (name) => /^(order|index|step|number)$/i.test(name)) ??
        /\d+$/.exec(object.facts.name.slice(-20))?.[0],
    ) || 0
  const isWaypoint = ({ target, object }: Placement): boolean => target.role === 'route' && !object.path
  const groups = new Map<string, Placement[]>()
  for (const stop of placements.filter(isWaypoint)) {
    const stops = groups.get(routeOf(stop)) ?? []
    groups.set(routeOf(stop), stops)
    stops.push(stop)
  }
  const routes = Array.from(groups, ([name, stops]): Placement => {
    const objects = stops.sort((a, b) => numberOf(a) - numberOf(b)).map(({ object }) => object)
    const path = { points: objects.map(({ at }) => at), isClosed: objects.length > 2 }
    const object = { ...objects[0], path, facts: { ...objects[0].facts, name } }
    return { ...stops[0], object, stopIds: objects.map(({ id }) => id) }
  })
  return [...placements.filter((each) => !isWaypoint(each)), ...routes]
}

function placementsOfObjects(build: Build, layer: ObjectLayer): Placement[] {
  const placements = kindsOf(layer).flatMap(([object, kind]): Placement[] => {
    const choice = choiceOfObject(build.options, layer, kind, object)
    const target = build.targetOf(layer, choice)
    const title = object.facts.type || nameStem(object.facts.name) || (object.facts.file ?? '')
    const selector = valueSelector(layer, kind)
    return target.role === 'terrain'
      ? []
      : [{ object, kind, selector, title, target, isByRule: choice.by !== 'source' }]
  })
  return joinWaypoints(placements)
}

/** The rectangle of like cells that starts at a cell: as wide as it can be, and then as tall. */
function blockAt(layer: CellLayer, start: number, most: number, isLike: (index: number) => boolean): Size {
  const [x, y] = [start % layer.width, Math.floor(start / layer.width)]
  let [width, height] = [1, 1]
  while (width < most && x + width < layer.width && isLike(start + width)) width++
  const isRowLike = (row: number): boolean =>
    Array.from({ length: width }).every((_, step) => isLike(start + row * layer.width + step))
  while (height < most && y + height < layer.height && isRowLike(height)) height++
  return { width, height }
}

/** An object for each cell whose value has a role. Cells of a door or a zone that lie side by side make one. */
function* placementsOfCells(build: Build, layer: CellLayer): Generator<Placement> {
  const choices = layer.values.map((value) => choiceOfValue(build.options, layer, value))
  const targets = choices.map((choice) => build.targetOf(layer, choice))
  if (targets.every(({ role }) => role === 'terrain' || role === 'ignore')) return
  const { cells, cell, width, offset = { x: 0, y: 0 } } = layer
  const isDone = new Uint8Array(cells.length)
  for (let index = 0; index < cells.length; index++) {
    const target = cells[index] > 0 && !isDone[index] && targets[cells[index] - 1]
    if (!target || target.role === 'terrain' || target.role === 'ignore') continue
    const most =
      { door: Math.max(1, Math.floor((MOST_DOOR_CELLS * build.cell.width) / cell.width)), zone: Infinity }[
        target.role as string
      ] ?? 1
    const block = blockAt(
      layer,
      index,
      most,
      (other) => !isDone[other] && targets[cells[other] - 1]?.role === target.role,
    )
    for (let row = 0; row < block.height; row++) isDone.fill(1, index + row * width, index + row * width + block.width)
    const middle = centreOf([index % width, Math.floor(index / width)])
    const at = { x: offset.x + middle.x * cell.width, y: offset.y + middle.y * cell.height }
    const box = {
      x: at.x - cell.width / 2,
      y: at.y - cell.height / 2,
      width: block.width * cell.width,
      height: block.height * cell.height,
    }
    const kind = layer.values[cells[index] - 1]
    const facts = { type: '', tags: [], properties: [], ...kind.facts, name: '' }
    const object: SourceObject = {
      id: '',
      facts,
      references: [],
      kind: kind.key,
      shape: 'rectangle',
      at,
      points: cornersOf(box),
    }
    const title = facts.type || (kind.facts?.name ?? '')
    yield {
      object,
      kind,
      selector: valueSelector(layer, kind),
      title,
      target,
      isByRule: choices[cells[index] - 1].by !== 'source',
    }
  }
}

/** It is lazy, so that a layer with millions of cells is refused as soon as the level is full. */
export function placementsIn(build: Build, layer: SourceLayer): Iterable<Placement> {
  if (layer.kind === 'objects') return placementsOfObjects(build, layer)
  return ruleOf(build.options, layer).use === 'cost' ? [] : placementsOfCells(build, layer)
}
