import { clamp, type Point, type Size } from '../../../grid/cell'
import { gridOf, makeItem, TERRAIN_GRID, terrainCode, type Level } from '../../../model/level'
import { LIMITS } from '../../../model/limits'
import { freeSymbol } from '../../../model/new-level'
import type { Terrain } from '../../../model/schema'
import { InputError } from '../../../text/input-error'
import { message } from '../../../text/message'
import { choiceOf, ruleOf, type ImportOptions, type LayerRule } from '../options'
import { DEFAULT_TERRAINS, findTerrain, slugOf } from '../reading/palette'
import type { ImportReport } from '../report'
import { fillCells, traceCells } from './shapes'
import type { CellLayer, CellSize, ObjectLayer, Source, SourceValue } from '../source'

/** In a table of what each value paints: the cell stays as it is. */
const KEEP = -1
const MOST_LISTED = 8

export interface Build {
  source: Source
  options: ImportOptions
  cell: CellSize
  report: ImportReport
}

export const inCells = ({ cell }: Build, { x, y }: Point): Point => ({ x: x / cell.width, y: y / cell.height })

const listValues = (values: SourceValue[]): string =>
  values
    .slice(0, MOST_LISTED)
    .map(({ name }) => name)
    .join(', ') + (values.length > MOST_LISTED ? ', …' : '')
const countOf = (values: SourceValue[]): number => values.reduce((sum, value) => sum + value.count, 0)

/** Each cell of the level takes the layer's cell under its centre. */
function paintLayer(build: Build, size: Size, grid: Uint8Array, layer: CellLayer, paints: number[]): void {
  const under = (side: keyof Size, at: number): number => Math.floor(((at + 0.5) * build.cell[side]) / layer.cell[side])
  const columns = Array.from({ length: size.width }, (_, x) => Math.min(layer.width - 1, under('width', x)))
  const table = Int16Array.from([KEEP, ...paints])
  for (let y = 0; y < size.height; y++) {
    const row = Math.min(layer.height - 1, under('height', y)) * layer.width
    for (let x = 0; x < size.width; x++) {
      const paint = table[layer.cells[row + columns[x]]]
      if (paint !== KEEP) grid[y * size.width + x] = paint
    }
  }
  if (layer.count > 0 && layer.cell.width < build.cell.width) {
    build.report.warnings.push(message('import.finerLayer', { layer: layer.key }))
  }
}

/** Paints the grids of a blank level, and gives it the terrains and cost layers that they need. */
export class CellBuilder {
  private readonly terrains = new Map<string, Terrain>()
  private readonly terrainCells: Uint8Array

  constructor(
    private readonly build: Build,
    private blank: Level,
  ) {
    this.terrainCells = gridOf(blank, TERRAIN_GRID)
    // Those beyond the limit are added when a cell needs one, and only then is the source refused.
    const { terrains } = build.source
    for (const terrain of terrains.slice(0, terrains.length > LIMITS.terrains ? DEFAULT_TERRAINS.length : undefined))
      this.codeOf(terrain)
  }

  get level(): Level {
    return { ...this.blank, terrains: this.terrains }
  }

  private codeOf(terrain: Terrain): number {
    let known = this.terrains.get(terrain.id)
    if (!known) {
      if (this.terrains.size === LIMITS.terrains) throw new InputError('limit.terrains', { limit: LIMITS.terrains })
      known = { ...terrain, symbol: freeSymbol(this.terrains.values(), terrain.id, terrain.symbol.replace('?', '')) }
      this.terrains.set(known.id, known)
    }
    return terrainCode(known)
  }

  private terrainNamed(reference: string): Terrain {
    const { terrains } = this.build.source
    const terrain = findTerrain(terrains, reference)
    if (terrain) return terrain
    throw new InputError('import.unknownTerrain', {
      name: reference,
      names: terrains.map(({ name }) => name).join(', '),
    })
  }

  private terrainFor(layer: CellLayer, rule: LayerRule, value: SourceValue): Terrain | undefined {
    // Every cell of a CSV grid or a text map holds something, and its zero or floor is what is empty.
    const isBlank = value.key === '0' || (layer.key === 'map' && value.suggestion === 'stone')
    if (rule.use === 'walls') return isBlank ? undefined : this.terrainNamed('wall')
    if (rule.use === 'threshold')
      return this.terrainNamed((value.amount ?? 0) < rule.threshold !== rule.invert ? 'wall' : 'stone')
    const choice = choiceOf(rule, value)
    const terrain = choice === null ? undefined : this.terrainNamed(choice)
    return this.build.options.onlyWallLayersBlock && (terrain?.blocked || terrain?.ability) ? undefined : terrain
  }

  addTerrain(layer: CellLayer, rule: LayerRule): void {
    const { report } = this.build
    const terrains = layer.values.map((value) => this.terrainFor(layer, rule, value))
    const paints = terrains.map((terrain) => (terrain ? this.codeOf(terrain) : KEEP))
    paintLayer(this.build, this.blank, this.terrainCells, layer, paints)
    for (const paint of new Set(paints)) {
      const values = layer.values.filter((_, index) => paints[index] === paint)
      const params = { layer: layer.key, count: countOf(values), values: listValues(values) }
      const terrain = terrains[paints.indexOf(paint)]
      if (terrain) report.taken.push(message('import.tookTerrain', { ...params, terrain: terrain.name }))
      else report.leftOut.push(message('import.leftValues', params))
    }
  }

  addCosts(layer: CellLayer, rule: LayerRule): void {
    const name = (rule.costLayer || layer.name).slice(0, 200)
    const { layers, grids, profiles, settings, width, height } = this.blank
    let id = [...layers.values()].find((known) => known.name.toLowerCase() === name.toLowerCase())?.id
    if (id === undefined) {
      if (layers.size === LIMITS.layers) throw new InputError('limit.layers', { limit: LIMITS.layers })
      const stem = `layer-${slugOf(name)}`
      const added = makeItem('layers', {
        id: layers.has(stem) ? `${stem}_${layers.size}` : stem,
        name,
        color: '#d9822b',
        order: layers.size,
      })
      id = added.id
      // A layer that no profile weighs would change no route.
      const weighed = Array.from(profiles, ([key, profile]) => {
        const layerWeights = { ...profile.layerWeights, ...(key === settings.defaultProfileId && { [added.id]: 100 }) }
        return [key, { ...profile, layerWeights }] as const
      })
      this.blank = {
        ...this.blank,
        layers: new Map([...layers, [id, added]]),
        grids: new Map([...grids, [id, new Uint8Array(width * height)]]),
        profiles: new Map(weighed),
      }
    }
    const amounts = layer.values.map(({ amount = 255 }) => clamp(Math.round(amount), 0, 255))
    const paints = amounts.map((amount) => (rule.invert ? 255 - amount : amount))
    paintLayer(this.build, this.blank, gridOf(this.blank, id), layer, paints)
    this.build.report.taken.push(message('import.tookCosts', { layer: layer.key, count: layer.count, name }))
  }

  addWallShapes(layer: ObjectLayer): void {
    const { build, blank, terrainCells } = this
    const kinds = new Set(layer.values.filter((kind) => roleOf(build, layer, kind) === 'wall').map(({ key }) => key))
    const wall = this.codeOf(this.terrainNamed('wall'))
    let [taken, offMap] = [0, 0]
    for (const { shape, points } of layer.objects.filter(({ kind }) => kinds.has(kind))) {
      let isOnMap = false
      const draw = shape === 'polyline' ? traceCells : fillCells
      draw(
        blank,
        points.map((point) => inCells(build, point)),
        (y, left, right) => {
          isOnMap = true
          terrainCells.fill(wall, y * blank.width + left, y * blank.width + right)
        },
      )
      if (isOnMap) taken++
      else offMap++
    }
    if (taken > 0) build.report.taken.push(message('import.tookShapes', { layer: layer.key, count: taken }))
    if (offMap > 0) build.report.leftOut.push(message('import.objectsOffMap', { layer: layer.key, count: offMap }))
  }
}

/** What a kind of object becomes. */
export function roleOf({ options }: Build, layer: ObjectLayer, kind: SourceValue): string {
  const rule = ruleOf(options, layer)
  if (rule.use !== 'objects') return rule.use === 'walls' ? 'wall' : 'ignore'
  const role = choiceOf(rule, kind) ?? 'ignore'
  return role === 'wall' && options.onlyWallLayersBlock ? 'ignore' : role
}
