import { gridOf, type Level } from '../../model/level'
import { conditionsOf } from '../../navigation/conditions'
import { finalCosts } from '../../navigation/cell-cost'
import { legEnds, patrollersByRoute } from '../../navigation/patrol'
import { InputError } from '../../text/input-error'
import { message, type Message } from '../../text/message'
import { terrainIndices } from './common'
import { optionalPartsOf, targetName, type ExportForm, type ExportTarget, type OptionalPart } from './target-list'

const MEGABYTE = 1024 * 1024

/** A target reads the file as one string, which ends just short of 512 MB in JavaScript and of 1,024 MB in .NET. */
const MOST_MEGABYTES: Record<ExportTarget, number> = { generic: 500, unity: 1000, godot: 500, tiled: 500 }

/** The least that a cell of a long leg takes, on its line. */
const LEG_CELL_BYTES = 30

/** With its comma. */
const VALUE_BYTES = Uint8Array.from({ length: 256 }, (_, value) => String(value).length + 1)

function gridBytes(cells: Uint8Array): number {
  let bytes = 0
  for (let cell = 0; cell < cells.length; cell++) bytes += VALUE_BYTES[cells[cell]]
  return bytes
}

function profileGridBytes(level: Level, target: ExportTarget): number {
  const conditions = conditionsOf(level)
  let bytes = 0
  for (const profile of level.profiles.values()) {
    const costs = finalCosts(level, profile, conditions)
    bytes += gridBytes(costs)
    if (target !== 'godot') continue
    // Its weights have as many digits, and its solids are indices.
    bytes += gridBytes(costs)
    for (let cell = costs.indexOf(0); cell >= 0; cell = costs.indexOf(0, cell + 1)) bytes += String(cell).length + 1
  }
  return bytes
}

/** As if each leg were straight. With links, one may be of any length. */
function legBytes(level: Level): number {
  const patrollers = patrollersByRoute(level)
  let cells = 0
  for (const route of level.links.size === 0 ? level.patrolRoutes.values() : []) {
    for (const ends of legEnds(route)) {
      const [from, to] = ends.map((index) => route.waypoints[index].cell)
      cells += Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])) * (patrollers.get(route.id)?.length ?? 0)
    }
  }
  return cells * LEG_CELL_BYTES
}

const PART_BYTES: Record<OptionalPart, (level: Level, target: ExportTarget) => number> = {
  profileGrids: profileGridBytes,
  legs: legBytes,
}

/** The optional parts that the export has, the largest first. */
const partsOf = (level: Level, { target, without }: ExportForm): { part: OptionalPart; bytes: number }[] =>
  optionalPartsOf(target)
    .filter((part) => !without?.includes(part))
    .map((part) => ({ part, bytes: PART_BYTES[part](level, target) }))
    .sort((a, b) => b.bytes - a.bytes)

/** Names as many parts as it takes to lose the `excess`. */
function tooLarge(target: ExportTarget, parts: ReturnType<typeof partsOf>, excess: number): InputError {
  const advice: Message[] = []
  for (const { part, bytes } of parts) {
    if (excess > 0) advice.push(message(`exportSize.${part}`, { megabytes: Math.floor(bytes / MEGABYTE) }))
    excess -= bytes
  }
  if (excess > 0) advice.push(message('exportSize.split'))
  return new InputError('exportSize.tooLarge', {
    target: message(targetName(target)),
    limit: MOST_MEGABYTES[target],
    advice: advice.reduce((first, second) => message('notice.joined', { first, second })),
  })
}

/** Refuses, before any route is searched, an export whose grids and legs alone are more than its target can load. */
export function checkExportSize(level: Level, form: ExportForm): void {
  const parts = partsOf(level, form)
  const grids = [terrainIndices(level), ...Array.from(level.layers.keys(), (id) => gridOf(level, id))]
  const total = [...grids.map(gridBytes), ...parts.map(({ bytes }) => bytes)].reduce((sum, bytes) => sum + bytes)
  const excess = total - MOST_MEGABYTES[form.target] * MEGABYTE
  if (excess > 0) throw tooLarge(form.target, parts, excess)
}

/** The text as bytes. Legs that wind can pass the limit unforeseen, and then all that can be left out is named. */
export function* withinSize(pieces: Iterable<string>, level: Level, form: ExportForm): Generator<Uint8Array> {
  const encoder = new TextEncoder()
  let room = MOST_MEGABYTES[form.target] * MEGABYTE
  for (const piece of pieces) {
    const bytes = encoder.encode(piece)
    if ((room -= bytes.length) < 0) throw tooLarge(form.target, partsOf(level, form), Infinity)
    yield bytes
  }
}
