import type { Draft, Recipe } from '../../../edit/draft'
import { resizeLevel } from '../../../edit/resize'
import { rectHolds, type Cell, type Rect } from '../../../grid/cell'
import { blankValue, gridOf, TERRAIN_GRID, terrainCode, type Level } from '../../../model/level'
import { freeSymbol } from '../../../model/new-level'
import { allObjects, cellsOf, relocateScenario } from '../../../model/placement'
import { InputError } from '../../../text/input-error'
import { message } from '../../../text/message'
import {
  artPlacement,
  baselineCorner,
  baselineGrid,
  codesIn,
  sourceSetting,
  storedSource,
  type Baseline,
} from './baseline'
import { assemble } from '../building/assemble'
import { findFaults } from '../checking/faults'
import type { ImportOptions } from '../options'
import { emptyReport, type ImportReport } from '../report'
import type { Source } from '../source'

// A refresh is a three-way merge. A cell takes the source's value only where the source itself changed it,
// so whatever the designer painted elsewhere stays.

/** A grid laid over the level, with its values in the level's terms. */
interface Sheet extends Rect {
  cells: Uint8Array
  codes?: Int16Array
}

function valueAt({ x, y, width, height, cells, codes }: Sheet, column: number, row: number, blank: number): number {
  if (column < x || row < y || column >= x + width || row >= y + height) return blank
  const value = cells[(row - y) * width + column - x]
  return codes ? codes[value] : value
}

const baselineSheet = (level: Level, baseline: Baseline, [x, y]: Cell, id: string): Sheet => ({
  x,
  y,
  ...baseline.size,
  cells: baselineGrid(baseline, id),
  codes: id === TERRAIN_GRID ? codesIn(level, baseline.terrains) : undefined,
})

/** The source's new extent, widened to hold every object and every cell that the designer painted. */
function extentWithWork(level: Level, baseline: Baseline, corner: Cell, fresh: Rect): Rect {
  let [left, top, right, bottom] = [fresh.x, fresh.y, fresh.x + fresh.width - 1, fresh.y + fresh.height - 1]
  const hold = (cell: Cell): Cell => {
    ;[left, top, right, bottom] = [
      Math.min(left, cell[0]),
      Math.min(top, cell[1]),
      Math.max(right, cell[0]),
      Math.max(bottom, cell[1]),
    ]
    return cell
  }
  for (const placed of allObjects(level)) cellsOf(placed).forEach(hold)
  for (const scenario of level.scenarios.values()) relocateScenario(scenario, hold)
  for (const [id, cells] of level.grids) {
    const [before, blank] = [baselineSheet(level, baseline, corner, id), blankValue(level, id)]
    cells.forEach((value, index) => {
      const [x, y] = [index % level.width, Math.floor(index / level.width)]
      if (value !== valueAt(before, x, y, blank)) hold([x, y])
    })
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
}

/** Adds the terrains and cost layers that are new in the source. One that the designer deleted stays deleted. */
function addDefinitions(draft: Draft, fresh: Level, baseline: Baseline): void {
  const [used, known] = [new Set(gridOf(fresh, TERRAIN_GRID)), new Set(Object.values(baseline.terrains))]
  for (const terrain of fresh.terrains.values()) {
    if (!used.has(terrainCode(terrain)) || known.has(terrain.id) || draft.level.terrains.has(terrain.id)) continue
    draft.put('terrains', { ...terrain, symbol: freeSymbol(draft.level.terrains.values(), terrain.id, terrain.symbol) })
  }
  for (const layer of fresh.layers.values()) {
    const { width, height, layers } = draft.level
    if (layers.has(layer.id) || Object.hasOwn(baseline.grids, layer.id) || !gridOf(fresh, layer.id).some(Boolean))
      continue
    draft.apply({ type: 'grids', width, height, grids: new Map([[layer.id, new Uint8Array(width * height)]]) })
    draft.put('layers', layer)
  }
}

function mergeGrid(
  draft: Draft,
  id: string,
  before: Sheet,
  after: Sheet,
  counts: { changed: number; replaced: number },
): void {
  const { width, height } = draft.level
  const [cells, blank] = [gridOf(draft.level, id), blankValue(draft.level, id)]
  draft.paint(id, (set) => {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const was = valueAt(before, x, y, blank)
        const given = valueAt(after, x, y, blank)
        const [value, now] = [given < 0 ? blank : given, cells[y * width + x]]
        if (was === given || now === value || (now !== was && !rectHolds(after, [x, y]))) continue
        counts.changed++
        if (now !== was) counts.replaced++
        set(x, y, value)
      }
    }
  })
}

export interface Refresh {
  /** One edit, and so one undo step. It changes nothing when the source has not changed. */
  recipe: Recipe
  /** Filled in when the recipe has run. */
  report: ImportReport
}

/** Brings in the cells that changed in the source, and keeps every object. `options` replace the stored ones. */
export function refreshFromSource(source: Source, options?: ImportOptions): Refresh {
  const report = emptyReport()
  const recipe: Recipe = (draft) => {
    // Without a tileset its tiles would all read as floor, and every wall would go.
    if (source.missing.length > 0) throw new InputError('import.refreshIncomplete', { path: source.missing[0] })
    const { level } = draft
    const { path, baseline, options: stored } = storedSource(level)
    const imported = assemble({ ...source, known: level }, options ?? stored)
    const { level: fresh, placement } = imported
    const corner = baselineCorner(level, baseline)
    const place = { ...artPlacement(level, source).at, width: fresh.width, height: fresh.height }
    const isSameSize = fresh.width === baseline.size.width && fresh.height === baseline.size.height
    if (!isSameSize && source.format.hasGridPerLayer && placement.cell.width !== baseline.cell.width) {
      throw new InputError('import.refreshGrid', { before: baseline.cell.width, after: placement.cell.width })
    }
    const isInPlace = isSameSize && place.x === corner[0] && place.y === corner[1]
    const extent = isInPlace
      ? { x: 0, y: 0, width: level.width, height: level.height }
      : extentWithWork(level, baseline, corner, place)
    if (!isInPlace) resizeLevel(extent, [-extent.x, -extent.y])(draft)
    addDefinitions(draft, fresh, baseline)

    const at: Cell = [place.x - extent.x, place.y - extent.y]
    const ids = Object.fromEntries(Array.from(fresh.terrains.values(), ({ symbol, id }) => [symbol, id]))
    const counts = { changed: 0, replaced: 0 }
    for (const id of draft.level.grids.keys()) {
      const cells = fresh.grids.get(id)
      if (!cells) continue
      const before = baselineSheet(draft.level, baseline, [corner[0] - extent.x, corner[1] - extent.y], id)
      const codes = id === TERRAIN_GRID ? codesIn(draft.level, ids) : undefined
      mergeGrid(draft, id, before, { ...place, x: at[0], y: at[1], cells, codes }, counts)
    }
    const setting = sourceSetting(path, source, imported, extent, at)
    const game = level.settings.source?.options.game
    if (game !== undefined) setting.options.game = game
    if (!isSameJson(setting.options, level.settings.source?.options))
      draft.updateSettings({ source: { ...level.settings.source, ...setting } })

    report.taken = [message('import.refreshed', { count: counts.changed })]
    if (!isInPlace) report.taken.push(message('import.refreshResized', { width: extent.width, height: extent.height }))
    report.leftOut = allObjects(fresh).length > 0 ? [message('import.refreshObjects')] : []
    // The level keeps its own objects, so only what has become of the walls is worth a warning.
    const faults = findFaults(source, fresh).filter(({ isOfAmount }) => isOfAmount)
    report.warnings = [...imported.report.warnings, ...faults.map(({ text }) => text)]
    if (counts.replaced > 0) report.warnings.push(message('import.refreshReplaced', { count: counts.replaced }))
  }
  return { recipe, report }
}

/** Whether a refresh would find other cells in the source than it gave last time. */
export function isBehindSource(level: Level, source: Source): boolean {
  const { path, options, baseline } = storedSource(level)
  if (source.missing.length > 0) return false
  const fresh = sourceSetting(path, source, assemble({ ...source, known: level }, options))
  const now = storedSource({ ...level, settings: { ...level.settings, source: fresh } }).baseline
  const cellsOf = ({ size, corner, terrains, grids }: Baseline): unknown => ({ size, corner, terrains, grids })
  return !isSameJson(cellsOf(now), cellsOf(baseline))
}

/** Saving sorts keys, so their order must not count. */
function isSameJson(a: unknown, b: unknown): boolean {
  const sorted = (_key: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1)))
      : value
  return JSON.stringify(a, sorted) === JSON.stringify(b, sorted)
}
