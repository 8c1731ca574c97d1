import { checkLimits } from '../../../model/check-limits'
import type { Level } from '../../../model/level'
import { newLevel } from '../../../model/new-level'
import { settingsSchema, type Settings } from '../../../model/schema'
import { real } from '../../../model/schema/parts'
import { message } from '../../../text/message'
import type { ArtPlacement } from '../art'
import { ruleOf, type ImportOptions } from '../options'
import { PIT } from '../reading/palette'
import { PropertyBag } from '../reading/properties'
import { emptyReport, type ImportReport } from '../report'
import { choiceOfValue, roleOfEmpty, roleOfLayer, ruledRole } from '../rules/choices'
import { namesakeOf, targetOf } from '../rules/roles'
import { UNDER_DOORS } from '../rules/selectors'
import type { CellLayer, CellSize, OpenQuestion, Source } from '../source'
import { CellBuilder } from './build-cells'
import { ObjectBuilder } from './build-objects'
import { Build } from './context'
import { clearDoorways } from './doors'

export interface Assembled {
  level: Level
  report: ImportReport
  /** How `source.art` lies on the level. */
  placement: ArtPlacement
  /** Those that it was made with. */
  options: ImportOptions
  questions: OpenQuestion[]
}

function isAllBlocking(source: Source, options: ImportOptions, layer: CellLayer): boolean {
  const role = roleOfLayer(options, layer)
  if (role === undefined) return ruleOf(options, layer).use === 'walls'
  const target = targetOf(source, role)
  return target.role === 'terrain' && target.terrain.blocked
}

/** LDtk's layers may each have a grid of their own. The finest that holds walls decides, else the finest in use. */
function cellSizeOf(source: Source, options: ImportOptions): CellSize {
  if (options.pixelsPerCell) return { width: options.pixelsPerCell, height: options.pixelsPerCell }
  const layers = source.layers.filter((layer) => layer.kind !== 'objects')
  const isUsed = (layer: CellLayer): boolean =>
    (options.edition === 1 ? ruleOf(options, layer).use !== 'ignore' : ruleOf(options, layer).use === 'cost') ||
    roleOfEmpty(options, layer) !== null ||
    layer.values.some((value) => choiceOfValue(options, layer, value).role !== null)
  const walls = layers.filter((layer) => isAllBlocking(source, options, layer))
  const used = layers.filter((layer) => layer.count > 0 && isUsed(layer))
  return (walls.length > 0 ? walls : used).map(({ cell }) => cell).sort((a, b) => a.width - b.width)[0] ?? source.cell
}

function settingsOf(source: Source): Partial<Settings> {
  const bag = new PropertyBag(source.properties)
  const [x = 0, y = 0] = ['originX', 'originY'].map((name) => bag.take(name, real(-1e9, 1e9)))
  const cellSize = bag.take('cellSize', settingsSchema.shape.cellSize)
  return { name: source.name.slice(0, 200), cellSize, origin: [x, y], properties: bag.rest }
}

function buildCells(build: Build, blank: Level): Level {
  const { source, options } = build
  const builder = new CellBuilder(build, blank)
  const layers = source.layers.filter((layer) => layer.kind !== 'objects')
  const objectLayers = source.layers.filter((layer) => layer.kind === 'objects')
  const add = (layer: CellLayer): void => {
    const rule = ruleOf(options, layer)
    if (rule.use === 'cost') builder.addCosts(layer, rule)
    else builder.addTerrain(layer)
  }
  // Walls come last, so that no floor above them opens them again.
  const stageOf = (layer: CellLayer): 'ground' | 'mixed' | 'walls' => {
    if (isAllBlocking(source, options, layer)) return 'walls'
    return layer.holdsWalls && ruleOf(options, layer).use === 'terrain' ? 'mixed' : 'ground'
  }
  const addStage = (stage: ReturnType<typeof stageOf>): void =>
    layers.filter((layer) => stageOf(layer) === stage).forEach(add)
  addStage('ground')
  for (const layer of objectLayers) builder.addShapes(layer, false)
  builder.addEmpty(layers)
  addStage('mixed')
  addStage('walls')
  for (const layer of objectLayers) builder.addShapes(layer, true)
  return builder.level
}

function withNamesakes(source: Source, options: ImportOptions): ImportOptions {
  const pairs = [...source.terrains, PIT].flatMap((terrain) => {
    const namesake = namesakeOf(source, terrain)
    return namesake ? [[terrain.id, namesake.id] as const] : []
  })
  return pairs.length > 0 ? { ...options, namesakes: Object.fromEntries(pairs) } : options
}

/** The level that a source and these choices make, with nothing guessed and nothing checked. */
export function assemble(read: Source, chosen: ImportOptions): Assembled {
  const source = { ...read, namesakes: chosen.namesakes }
  const options = withNamesakes(source, chosen)
  const cell = cellSizeOf(source, options)
  const size = { width: Math.ceil(source.width / cell.width), height: Math.ceil(source.height / cell.height) }
  const report = { ...emptyReport(), leftOut: [...source.leftOut], warnings: [...source.warnings] }
  const build = new Build(source, options, cell, report)
  const objects = new ObjectBuilder(build, buildCells(build, newLevel(size, settingsOf(source))))
  for (const layer of source.layers) objects.addLayer(layer)
  const level = objects.finish()
  checkLimits(level)
  if (ruledRole(options, [UNDER_DOORS]) !== undefined) clearDoorways(level)

  if (cell.width !== cell.height) report.warnings.push(message('import.oblongTiles', { ...cell }))
  report.warnings = [...new Map(report.warnings.map((warning) => [JSON.stringify(warning), warning])).values()]
  const questions = [...source.questions, ...build.questions]
  return { level, report, placement: { cell, at: { x: 0, y: 0 } }, options, questions }
}
