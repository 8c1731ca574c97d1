import { checkLimits } from '../../../model/check-limits'
import { gridOf, TERRAIN_GRID, terrainsByCode, type Level } from '../../../model/level'
import { newLevel } from '../../../model/new-level'
import { settingsSchema, type Settings } from '../../../model/schema'
import { real } from '../../../model/schema/parts'
import { message } from '../../../text/message'
import type { ArtPlacement } from '../art'
import { CellBuilder, type Build } from './build-cells'
import { ObjectBuilder } from './build-objects'
import { ruleOf, type ImportOptions } from '../options'
import { PropertyBag } from '../reading/properties'
import { emptyReport, type ImportReport } from '../report'
import type { CellSize, Source } from '../source'

export interface Imported {
  level: Level
  report: ImportReport
  /** How `source.art` lies on the level. */
  placement: ArtPlacement
}

/** LDtk's layers may each have a grid of their own. The finest that holds walls decides, else the finest in use. */
function cellSizeOf(source: Source, options: ImportOptions): CellSize {
  if (options.pixelsPerCell) return { width: options.pixelsPerCell, height: options.pixelsPerCell }
  const layers = source.layers.filter((layer) => layer.kind !== 'objects')
  const walls = layers.filter((layer) => ruleOf(options, layer).use === 'walls')
  const used = layers.filter((layer) => layer.count > 0 && ruleOf(options, layer).use !== 'ignore')
  return (walls.length > 0 ? walls : used).map(({ cell }) => cell).sort((a, b) => a.width - b.width)[0] ?? source.cell
}

function settingsOf(source: Source): Partial<Settings> {
  const bag = new PropertyBag(source.properties)
  const [x = 0, y = 0] = ['originX', 'originY'].map((name) => bag.take(name, real(-1e9, 1e9)))
  const cellSize = bag.take('cellSize', settingsSchema.shape.cellSize)
  return { name: source.name.slice(0, 200), cellSize, origin: [x, y], properties: bag.rest }
}

function buildCells(build: Build, blank: Level): Level {
  const { source, options, report } = build
  const builder = new CellBuilder(build, blank)
  const layers = source.layers
    .filter((layer) => layer.kind !== 'objects')
    .map((layer) => ({ layer, rule: ruleOf(options, layer) }))
  // Walls come last, so that no floor above them opens them again.
  for (const { layer, rule } of layers.toSorted(
    (a, b) => Number(a.rule.use === 'walls') - Number(b.rule.use === 'walls'),
  )) {
    if (rule.use === 'cost') builder.addCosts(layer, rule)
    else if (rule.use !== 'ignore') builder.addTerrain(layer, rule)
    else if (layer.count > 0) report.leftOut.push(message('import.leftLayer', { layer: layer.key, count: layer.count }))
  }
  for (const layer of source.layers) if (layer.kind === 'objects') builder.addWallShapes(layer)
  return builder.level
}

/** The level that a source and the designer's choices make. It is quick enough to run for every change in a dialog. */
export function buildLevel(source: Source, options: ImportOptions): Imported {
  const cell = cellSizeOf(source, options)
  const size = { width: Math.ceil(source.width / cell.width), height: Math.ceil(source.height / cell.height) }
  const report = { ...emptyReport(), leftOut: [...source.leftOut], warnings: [...source.warnings] }
  const build = { source, options, cell, report }
  const objects = new ObjectBuilder(build, buildCells(build, newLevel(size, settingsOf(source))))
  for (const layer of source.layers) if (layer.kind === 'objects') objects.addLayer(layer)
  const level = objects.finish()
  checkLimits(level)

  const terrains = terrainsByCode(level)
  if (!gridOf(level, TERRAIN_GRID).some((code) => terrains[code].blocked))
    report.warnings.push(message('import.noWalls'))
  if (cell.width !== cell.height) report.warnings.push(message('import.oblongTiles', { ...cell }))
  report.warnings = [...new Map(report.warnings.map((warning) => [JSON.stringify(warning), warning])).values()]
  return { level, report, placement: { cell, at: { x: 0, y: 0 } } }
}
