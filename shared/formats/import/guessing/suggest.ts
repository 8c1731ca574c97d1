import { message } from '../../../text/message'
import { coverCells, solidsOf } from '../building/shapes'
import { rimShares, valueAt } from '../building/sampling'
import type { Palette } from '../reading/palette'
import { emptySelector, layerSelector, valueSelector } from '../rules/selectors'
import {
  countOf,
  type CellLayer,
  type ObjectLayer,
  type OpenQuestion,
  type SourceContents,
  type SourceLayer,
  type SourceValue,
} from '../source'
import { suggestForObjects } from './objects'
import { isBlocking, ownSuggestion, suggestionByLayer } from './values'
import * as words from './words'

// The first guess, from what a source says. What a tile says of itself outranks its layer's name, and a collision
// layer outranks the art of the walls.

/** A collision layer describes the walls that an art layer draws if it covers this share of them. */
const COVERED = 0.25
/** Fewer cells than this, or than this share of the walls, are not worth a question. */
const [FEW_CELLS, FEW_OF_WALLS] = [6, 0.05]

interface Guess {
  layer: CellLayer
  sense: words.LayerSense
  /** By value. */
  own: (string | null | undefined)[]
  /** The values that say nothing of themselves. */
  silent: SourceValue[]
  /** The cells that say of themselves that they block. */
  declared: number
}

class Suggester {
  readonly questions: OpenQuestion[] = []
  private readonly guesses: Guess[]
  private readonly objectLayers: ObjectLayer[]

  constructor(
    private readonly source: SourceContents,
    private readonly palette: Palette,
  ) {
    this.objectLayers = source.layers.filter((layer) => layer.kind === 'objects')
    this.guesses = source.layers
      .filter((layer): layer is CellLayer => layer.kind !== 'objects' && layer.suggestion !== 'cost')
      .map((layer) => {
        const sense = words.senseOf(layer)
        const isPassedOver = sense === 'overhead' || layer.facts?.blocks === false
        const own = layer.values.map((value) => {
          const suggestion = ownSuggestion(layer, value, palette)
          return isPassedOver && (sense === 'overhead' || !value.facts?.blocks) && this.blocks(suggestion)
            ? null
            : suggestion
        })
        const silent = layer.values.filter((_, index) => own[index] === undefined)
        return {
          layer,
          sense,
          own,
          silent,
          declared: countOf(layer.values.filter((_, index) => this.blocks(own[index]))),
        }
      })
  }

  run(): void {
    const rank = ({ sense, layer, declared }: Guess): number => {
      if (sense === 'collision') return 0
      return layer.kind === 'values'
        ? words.isSolidSense(sense) || declared > 0
          ? 1
          : 2
        : sense === 'obstacles'
          ? 3
          : 4
    }
    // Each layer is judged in the light of those that outrank it.
    for (const guess of this.guesses.toSorted((a, b) => rank(a) - rank(b)))
      this.settle(guess, this.blocksSilently(guess))
    for (const guess of this.guesses) this.suggestForEmpty(guess)
    for (const guess of this.guesses) this.askAbout(guess)
    for (const guess of this.guesses) this.askIfFloor(guess)
    for (const layer of this.objectLayers) this.askAboutObjects(layer)
  }

  private blocks(suggestion: string | null | undefined): boolean {
    return isBlocking(suggestion, this.palette)
  }

  private blockingIn({ values }: SourceLayer): SourceValue[] {
    return values.filter(({ suggestion }) => this.blocks(suggestion))
  }

  private get wallLayers(): SourceLayer[] {
    return this.source.layers.filter((layer) => this.blockingIn(layer).length > 0)
  }

  /** The layers, settled so far, that were made to say where the walls are rather than to be looked at. */
  private get collisionLayers(): SourceLayer[] {
    return this.wallLayers.filter((layer) => layer.kind !== 'tiles' || /collision|obstacles/.test(words.senseOf(layer)))
  }

  /** Whether the game itself says what blocks, so that names need not be gone by. */
  private get hasCollisionData(): boolean {
    const isDeclared = this.guesses.some(({ layer, declared }) => layer.kind === 'tiles' && declared > 0)
    return (
      isDeclared || this.wallLayers.some((layer) => layer.kind === 'values' || words.senseOf(layer) === 'collision')
    )
  }

  private isWorthAsking(cells: number): boolean {
    const walls = this.guesses.reduce((sum, { layer }) => sum + countOf(this.blockingIn(layer)), 0)
    return cells >= FEW_CELLS && cells >= FEW_OF_WALLS * walls
  }

  private coveredShare(art: CellLayer, layers: SourceLayer[]): number {
    const { width, height, cell, offset = { x: 0, y: 0 } } = art
    const covered = new Uint8Array(art.cells.length)
    for (const layer of layers) {
      const blocking = new Set(this.blockingIn(layer).map(({ key }) => key))
      if (layer.kind === 'objects') {
        for (const solid of layer.objects.filter(({ kind }) => blocking.has(kind)).flatMap(solidsOf)) {
          const points = solid.points.map(({ x, y }) => ({ x: x - offset.x, y: y - offset.y }))
          coverCells(art, cell, { ...solid, points }, (y, left, right) =>
            covered.fill(1, y * width + left, y * width + right),
          )
        }
        continue
      }
      const blocks = [false, ...layer.values.map(({ key }) => blocking.has(key))]
      for (let index = 0; index < width * height; index++) {
        if (art.cells[index] === 0) continue
        const [x, y] = [(index % width) + 0.5, Math.floor(index / width) + 0.5]
        if (blocks[valueAt(layer, offset.x + x * cell.width, offset.y + y * cell.height)]) covered[index] = 1
      }
    }
    return covered.reduce((sum, isCovered, index) => sum + (art.cells[index] > 0 ? isCovered : 0), 0) / art.count
  }

  /** Whether the layer's name makes walls of the values that say nothing of themselves. */
  private blocksSilently({ layer, sense, silent, declared }: Guess): boolean {
    const { key } = layer
    if (sense === 'collision') return true
    const firm = this.collisionLayers
    if (layer.kind === 'values') {
      const collisions = firm.filter((other) => words.senseOf(other) === 'collision')
      if (collisions.length > 0 && this.coveredShare(layer, collisions) >= COVERED) return false
      if (words.isSolidSense(sense) || sense === 'scenery') return true
      const isPlain = sense === 'unknown' || /\bworld\b|\bmeta\b/.test(words.wordsOf(layer.name))
      return (
        isPlain &&
        !suggestionByLayer(layer, { key, name: '', count: 0 }, this.palette) &&
        !firm.some(({ kind }) => kind === 'values')
      )
    }
    if (silent.length === 0 || (sense !== 'scenery' && !words.isSolidSense(sense))) return false
    if (firm.some(({ kind }) => kind === 'values')) return false
    if (2 * declared >= layer.count) {
      const count = countOf(silent)
      if (4 * count >= layer.count && count >= FEW_CELLS)
        this.questions.push({
          text: message('doubt.unmarked', { layer: key, count }),
          otherwise: [[layerSelector(layer), 'wall']],
        })
      return false
    }
    if (firm.length > 0 && this.coveredShare(layer, firm) >= COVERED) return false
    const collision = firm.find((other) => words.senseOf(other) === 'collision')
    if (sense === 'scenery' && this.hasCollisionData) {
      if (collision && this.isWorthAsking(layer.count)) this.askIfBlocking(layer, layer.count)
      return false
    }
    if (sense === 'scenery' || collision) {
      const text = collision
        ? message('doubt.apart', { layer: key, collision: collision.key })
        : message('doubt.byName', { layer: key })
      this.questions.push({ text, otherwise: [[layerSelector(layer), 'nothing']] })
    }
    return true
  }

  private settle({ layer, sense, own }: Guess, blocksSilently: boolean): void {
    const isNamedSolid = words.isSolidSense(sense) || sense === 'scenery'
    layer.values.forEach((value, index) => {
      const isWall = blocksSilently && (isNamedSolid || !value.facts?.name)
      const byLayer = (): string | undefined =>
        isWall
          ? (words.terrainNamed(layer.name) ?? 'wall')
          : isNamedSolid
            ? undefined
            : suggestionByLayer(layer, value, this.palette)
      value.suggestion = own[index] === undefined ? byLayer() : (own[index] ?? undefined)
    })
    const suggestions = layer.values.map(({ suggestion }) => suggestion)
    const isAllWall = own.every((each) => each === undefined) && suggestions.every((each) => each === 'wall')
    layer.holdsWalls =
      blocksSilently || (this.blockingIn(layer).length > 0 && (layer.kind === 'values' || isNamedSolid))
    if (layer.kind === 'values') return
    layer.suggestion = blocksSilently && isAllWall ? 'walls' : suggestions.some(Boolean) ? 'terrain' : 'ignore'
  }

  /** Where a game paints its floor, what it leaves empty is not floor. */
  private suggestForEmpty({ layer }: Guess): void {
    const hasFloor = layer.values.some(({ facts }) => words.soundsLikeFloor(facts?.name ?? ''))
    const isAlone = this.wallLayers.every((other) => other === layer || other.kind === 'objects')
    if (layer.kind === 'values' && hasFloor && isAlone) layer.emptySuggestion = 'wall'
  }

  private askAbout({ layer, sense, own, silent }: Guess): void {
    const { key } = layer
    if (this.wallLayers.length === 0 || layer.count === 0) return
    const walls = this.blockingIn(layer)
    const askAboutValue = (value: SourceValue, isWall: boolean): void => {
      const text = message(isWall ? 'doubt.valueIsWall' : 'doubt.valueIsOpen', {
        layer: key,
        value: value.name,
        count: value.count,
      })
      if (this.isWorthAsking(value.count))
        this.questions.push({ text, otherwise: [[valueSelector(layer, value), isWall ? 'nothing' : 'wall']] })
    }
    // A marker layer with a few values seldom means the same by all of them.
    const isMarkerLayer =
      layer.kind === 'values' || (sense === 'collision' && silent.length <= 3 && layer.count > 0.7 * layer.cells.length)
    const unnamed = silent
      .filter((value) => walls.includes(value) && !value.facts?.name)
      .sort((a, b) => b.count - a.count)
    if (isMarkerLayer)
      for (const value of unnamed.slice(walls.length > unnamed.length ? 0 : 1, 4)) askAboutValue(value, true)
    if (layer.kind === 'values' && (layer.holdsWalls || sense === 'things' || sense === 'unknown')) {
      const isUnsure = (value: SourceValue, index: number): boolean =>
        !walls.includes(value) &&
        (own[index] === undefined
          ? !suggestionByLayer(layer, { ...value, facts: undefined }, this.palette)
          : words.soundsLikeThing(value.name))
      for (const value of layer.values.filter(isUnsure).slice(0, 4)) askAboutValue(value, false)
    }
    const isLeftOut = layer.kind === 'tiles' && layer.suggestion === 'ignore' && !this.hasCollisionData
    const mayBlock =
      sense === 'things' ||
      (sense === 'unknown' && layer !== this.guesses[0].layer && layer.count < 0.6 * layer.cells.length)
    if (!isLeftOut || !mayBlock) return
    const count = Math.round(layer.count * (1 - this.coveredShare(layer, this.wallLayers)))
    if (this.isWorthAsking(sense === 'things' ? count : count / 4)) this.askIfBlocking(layer, count)
  }

  private askIfBlocking(layer: CellLayer, count: number): void {
    this.questions.push({
      text: message('doubt.layerIsOpen', { layer: layer.key, count }),
      otherwise: [[layerSelector(layer), 'wall']],
    })
  }

  /** Walls mostly run along a map's rim. Nameless cells that fill its middle instead are as likely to be its floor. */
  private askIfFloor({ layer, sense, silent }: Guess): void {
    const isGuessed =
      layer.kind === 'values' &&
      sense === 'unknown' &&
      silent.length > 0 &&
      silent.length === this.blockingIn(layer).length
    if (!isGuessed || layer.count < 0.25 * layer.cells.length || rimShares(layer)[0] < 0.8) return
    this.questions.push({
      text: message('doubt.mayBeFloor', { layer: layer.key }),
      otherwise: [
        [layerSelector(layer), 'nothing'],
        [emptySelector(layer), 'wall'],
      ],
    })
  }

  private askAboutObjects(layer: ObjectLayer): void {
    if (this.wallLayers.length === 0 || (this.hasCollisionData && this.source.levels.length === 0)) return
    for (const kind of layer.values.filter(
      ({ suggestion, key }) => suggestion === 'ignore' && !key.includes(':point:'),
    )) {
      const title = kind.name.replace(/\(?\w+\)?$/, '')
      if (!(words.soundsLikeThing(title) || words.senseOf(layer) === 'scenery') || !this.isWorthAsking(kind.count))
        continue
      const text = message('doubt.valueIsOpen', { layer: layer.key, value: kind.name, count: kind.count })
      this.questions.push({ text, otherwise: [[valueSelector(layer, kind), 'wall']] })
    }
  }
}

/** Fills in the suggestion of each layer, value and kind of object, and gives what it could not settle. */
export function suggestRoles(source: SourceContents, palette: Palette): OpenQuestion[] {
  suggestForObjects(
    source.layers.filter((layer) => layer.kind === 'objects'),
    source,
  )
  const suggester = new Suggester(source, palette)
  suggester.run()
  return suggester.questions
}
