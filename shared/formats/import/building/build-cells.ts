import { clamp } from '../../../grid/cell'
import { gridOf, makeItem, TERRAIN_GRID, terrainCode, type Level } from '../../../model/level'
import { LIMITS } from '../../../model/limits'
import { freeSymbol } from '../../../model/new-level'
import type { Terrain } from '../../../model/schema'
import { InputError } from '../../../text/input-error'
import { message } from '../../../text/message'
import { ruleOf, type LayerRule } from '../options'
import { DEFAULT_TERRAINS, slugOf } from '../reading/palette'
import { choiceOfObject, choiceOfValue, roleOfEmpty, ruledRole, type Choice } from '../rules/choices'
import { isNothing, namesakeOf, targetOf } from '../rules/roles'
import { ALL_EMPTY, kindsOf, THIN_SHAPES } from '../rules/selectors'
import { countOf, type CellLayer, type ObjectLayer, type SourceValue } from '../source'
import type { Build } from './context'
import { spreadShapes } from './footprints'
import { sampleLayer, type Grid } from './sampling'
import { coverCells, solidsOf } from './shapes'

/** In a table of what each value paints: the cell stays as it is. */
const KEEP = -1
const MOST_LISTED = 8

const listValues = (values: SourceValue[]): string =>
  values
    .slice(0, MOST_LISTED)
    .map(({ name }) => name)
    .join(', ') + (values.length > MOST_LISTED ? ', …' : '')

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
      this.codeOf(namesakeOf(build.source, terrain) ?? terrain)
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

  /** `paints` goes by value. */
  private paint(cells: Uint8Array, layer: Grid, paints: number[]): void {
    const table = Int16Array.from([KEEP, ...paints])
    if (paints.every((paint) => paint === KEEP)) return
    sampleLayer(layer, this.blank, this.build.cell, (index, entry) => {
      if (table[entry] !== KEEP) cells[index] = table[entry]
    })
  }

  private warnIfFiner({ count, cell, key }: CellLayer): void {
    if (count > 0 && cell.width < this.build.cell.width)
      this.build.report.warnings.push(message('import.finerLayer', { layer: key }))
  }

  /** A tile that blocks does so where its shapes are, unless all of its layer was made alike. */
  private paintTiles(layer: CellLayer, choices: Choice[], terrains: (Terrain | undefined)[], paints: number[]): void {
    const { build, terrainCells } = this
    const thinRole = ruledRole(build.options, [THIN_SHAPES])
    const keepsThin = thinRole === undefined ? layer.holdsWalls : !isNothing(thinRole)
    const uses = layer.values.map(({ footprint, facts }, index) => {
      if (!footprint || !terrains[index]?.blocked || choices[index].by === 'layer') return 'no'
      return keepsThin || choices[index].by === 'rule' || (facts?.blocks && !thinRole) ? 'always' : 'ifFilling'
    })
    this.paint(
      terrainCells,
      layer,
      paints.map((paint, index) => (uses[index] === 'no' ? paint : KEEP)),
    )
    if (uses.every((use) => use === 'no')) return
    const spread = spreadShapes(layer, build.cell, uses)
    this.paint(terrainCells, spread, paints)
    const [{ edge, small }, params] = [spread.dropped, { layer: layer.key }]
    if (edge + small > 0) build.report.leftOut.push(message('import.leftThin', { ...params, count: edge + small }))
    if (edge > 0)
      build.questions.push({
        text: message('doubt.thin', { ...params, count: edge }),
        otherwise: [[THIN_SHAPES, 'wall']],
      })
  }

  addTerrain(layer: CellLayer): void {
    const { build } = this
    const { report, options } = build
    const choices = layer.values.map((value) => choiceOfValue(options, layer, value))
    const targets = choices.map((choice) => build.targetOf(layer, choice))
    if (ruleOf(options, layer).use === 'ignore' && choices.every(({ role }) => role === null)) {
      if (layer.count > 0) report.leftOut.push(message('import.leftLayer', { layer: layer.key, count: layer.count }))
      return
    }
    const terrains = targets.map((target) => (target.role === 'terrain' ? target.terrain : undefined))
    const paints = terrains.map((terrain) => (terrain ? this.codeOf(terrain) : KEEP))
    this.paintTiles(layer, choices, terrains, paints)
    if (terrains.some(Boolean)) this.warnIfFiner(layer)
    for (const paint of new Set(paints)) {
      // Those that become objects are reported with the objects.
      const values = layer.values.filter(
        (_, index) => paints[index] === paint && (terrains[index] || targets[index].role === 'ignore'),
      )
      const params = { layer: layer.key, count: countOf(values), values: listValues(values) }
      const terrain = terrains[paints.indexOf(paint)]
      if (terrain) report.taken.push(message('import.tookTerrain', { ...params, terrain: terrain.name }))
      else if (values.length > 0) report.leftOut.push(message('import.leftValues', params))
    }
  }

  /** Fills the cells that are empty in each layer that has a role for them, and then those that are empty in all. */
  addEmpty(layers: CellLayer[]): void {
    const { options } = this.build
    for (const layer of layers) this.fillEmpty([layer], roleOfEmpty(options, layer), layer.key)
    this.fillEmpty(layers, ruledRole(options, [ALL_EMPTY]) ?? null)
  }

  private fillEmpty(layers: CellLayer[], role: string | null, key?: string): void {
    const { build, terrainCells } = this
    const target = targetOf(build.source, role)
    if (target.role === 'ignore') return
    if (target.role !== 'terrain') throw new InputError('import.emptyNotTerrain', { name: role ?? '' })
    const isFilled = new Uint8Array(terrainCells.length)
    for (const layer of layers)
      sampleLayer(layer, this.blank, build.cell, (index, entry) => (isFilled[index] ||= Math.sign(entry)))
    const code = this.codeOf(target.terrain)
    let count = 0
    for (let index = 0; index < isFilled.length; index++) {
      if (isFilled[index]) continue
      terrainCells[index] = code
      count++
    }
    const params = { layer: key ?? '', count, terrain: target.terrain.name }
    if (count > 0)
      build.report.taken.push(message(key === undefined ? 'import.tookAllEmpty' : 'import.tookEmpty', params))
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
    this.paint(gridOf(this.blank, id), layer, paints)
    this.warnIfFiner(layer)
    this.build.report.taken.push(message('import.tookCosts', { layer: layer.key, count: layer.count, name }))
  }

  /** Paints the objects that become terrain: those that block, or the others. */
  addShapes(layer: ObjectLayer, blocking: boolean): void {
    const { build, blank, terrainCells } = this
    const taken = new Map<Terrain, number>()
    let offMap = 0
    for (const [object, kind] of kindsOf(layer)) {
      const target = build.targetOf(layer, choiceOfObject(build.options, layer, kind, object))
      if (target.role !== 'terrain' || target.terrain.blocked !== blocking) continue
      const code = this.codeOf(target.terrain)
      let isOnMap = false
      for (const solid of solidsOf(object)) {
        coverCells(blank, build.cell, solid, (y, left, right) => {
          isOnMap = true
          terrainCells.fill(code, y * blank.width + left, y * blank.width + right)
        })
      }
      if (isOnMap) taken.set(target.terrain, (taken.get(target.terrain) ?? 0) + 1)
      else offMap++
    }
    for (const [{ id, name }, count] of taken) {
      const key = id === 'wall' ? 'import.tookShapes' : 'import.tookTerrainShapes'
      build.report.taken.push(message(key, { layer: layer.key, count, terrain: name }))
    }
    if (offMap > 0) build.report.leftOut.push(message('import.objectsOffMap', { layer: layer.key, count: offMap }))
  }
}
