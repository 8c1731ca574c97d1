import type { Rect, Size } from '../../../grid/cell'
import { checkByteCount, checkSize } from '../../../model/check-limits'
import { InputError } from '../../../text/input-error'
import { message, type Message, type MessageKey, type Params } from '../../../text/message'
import type { Sprite, TileArt } from '../art'
import { FileContent } from './file-content'
import { imageMime, pngSize } from './image-header'
import { Palette } from './palette'
import type {
  CellLayer,
  ObjectLayer,
  SourceContents,
  SourceFile,
  SourceLayer,
  SourceObject,
  SourceValue,
} from '../source'

const MOST_VALUES = 0xffff
/** Each is decoded anew. Past this many, art keeps its own colours. */
const MOST_TINTED_IMAGES = 256

export type FoundObject = Omit<SourceObject, 'kind'>

/** A file's name, without its folder and its extension. */
export const stemOf = (path: string): string => path.replace(/^.*[\\/]|\.\w+$/g, '')

/** The path, from the source's folder, of a file that `holder` refers to. */
export function pathBeside(holder: string, reference: string): string {
  const path = reference.replaceAll('\\', '/')
  return /^(\/|[a-z][\w+.-]*:)/i.test(path) ? path : holder.slice(0, holder.lastIndexOf('/') + 1) + path
}

/** A URL or a network share. Opening one would touch the network. */
export const isRemote = (path: string): boolean => /^([\\/]{2}|[\\/]\?\?[\\/]|[a-z][\w+.-]+:)/i.test(path)

/** Numbers the distinct values of a layer in the order met, and counts them. */
export class ValueTable {
  readonly values: SourceValue[] = []
  private readonly indexes = new Map<number, number>()
  count = 0

  constructor(private readonly describe: (raw: number) => Omit<SourceValue, 'count'>) {}

  /** The entry for a layer's `cells`. */
  add(raw: number): number {
    let index = this.indexes.get(raw)
    if (index === undefined) {
      if (this.values.length === MOST_VALUES) throw new InputError('import.tooManyValues', { limit: MOST_VALUES })
      index = this.values.push({ ...this.describe(raw), count: 0 })
      this.indexes.set(raw, index)
    }
    this.values[index - 1].count++
    this.count++
    return index
  }
}

const contents = new WeakMap<SourceFile, FileContent>()

/** What a reader collects on its way through a source. It holds the whole source to one memory limit. */
export class Reading {
  readonly content: FileContent
  readonly palette = new Palette()
  readonly layers: SourceLayer[] = []
  readonly art: TileArt = { images: [], sprites: [], layers: [] }
  readonly missing: string[] = []
  private readonly neighbours = new Set<string>()
  private readonly tintedImages = new Map<string, number>()
  private readonly notes = { leftOut: new Map<string, Message>(), warnings: new Map<string, Message>() }
  private readonly imageIndexes = new Map<string, number | undefined>()
  private readonly spriteIndexes = new Map<string, number>()
  private readonly keyUses = new Map<string, number>()
  private bytesTaken = 0

  constructor(
    readonly file: SourceFile,
    /** For a level that the first release imported, whose cells must come out as they did then. */
    readonly isFirstEdition = false,
  ) {
    this.content = contents.get(file) ?? new FileContent(file.name, file.bytes)
    contents.set(file, this.content)
  }

  note(list: 'leftOut' | 'warnings', key: MessageKey, params?: Params): void {
    this.notes[list].set(key + JSON.stringify(params), message(key, params))
  }

  /** Call before taking the memory. */
  reserve(bytes: number): void {
    checkByteCount((this.bytesTaken += bytes))
  }

  newCells(size: Size): Uint16Array {
    checkSize(size)
    this.reserve(2 * size.width * size.height)
    return new Uint16Array(size.width * size.height)
  }

  neighbour(path: string): Uint8Array | undefined {
    if (!isRemote(path)) this.neighbours.add(path)
    return this.bytesAt(path)
  }

  private bytesAt(path: string): Uint8Array | undefined {
    const bytes = isRemote(path) ? undefined : this.file.readNeighbour(path)
    this.reserve(bytes?.length ?? 0)
    return bytes
  }

  private image(path: string): number | undefined {
    if (!this.imageIndexes.has(path)) {
      const bytes = this.bytesAt(path)
      const mime = bytes && imageMime(bytes)
      if (!mime) this.note('warnings', bytes ? 'import.notImage' : 'import.missingImage', { path })
      this.imageIndexes.set(path, bytes && mime ? this.art.images.push({ path, mime, bytes }) - 1 : undefined)
    }
    return this.imageIndexes.get(path)
  }

  imageSize(path: string): Size | undefined {
    const image = this.image(path)
    return image === undefined ? undefined : pngSize(this.art.images[image].bytes)
  }

  /** Undefined, with a warning, when the image cannot be found. */
  sprite(path: string, { x, y, width, height }: Rect, colorKey?: number): number | undefined {
    const image = this.image(path)
    if (image === undefined) return undefined
    if (colorKey !== undefined) this.art.images[image].colorKey = colorKey
    return this.spriteIndex({ image, x, y, width, height })
  }

  tinted(index: number, tint: number[] | undefined): number {
    if (!tint) return index
    const { images, sprites } = this.art
    const key = [sprites[index].image, ...tint].join()
    if (!this.tintedImages.has(key) && this.tintedImages.size < MOST_TINTED_IMAGES)
      this.tintedImages.set(key, images.push({ ...images[sprites[index].image], tint }) - 1)
    return this.spriteIndex({ ...sprites[index], image: this.tintedImages.get(key) ?? sprites[index].image })
  }

  private spriteIndex(sprite: Sprite): number {
    const key = Object.values(sprite).join()
    const index = this.spriteIndexes.get(key) ?? this.art.sprites.push(sprite) - 1
    this.spriteIndexes.set(key, index)
    return index
  }

  private uniqueKey(key: string): string {
    const uses = (this.keyUses.get(key) ?? 0) + 1
    this.keyUses.set(key, uses)
    return uses === 1 ? key : this.uniqueKey(`${key} (${uses})`)
  }

  addCells(layer: Omit<CellLayer, 'count' | 'values'>, { values, count }: ValueTable): void {
    if (layer.offMap) this.note('leftOut', 'import.tilesOffMap', { layer: layer.key, count: layer.offMap })
    this.layers.push({ ...layer, key: this.uniqueKey(layer.key), values, count })
  }

  /** They are sorted into kinds once their roles have been guessed. */
  addObjects({ key, name, facts }: Pick<ObjectLayer, 'key' | 'name' | 'facts'>, found: FoundObject[]): void {
    const objects = found.map((object) => ({ ...object, kind: '' }))
    const count = objects.length
    this.layers.push({ kind: 'objects', key: this.uniqueKey(key), name, facts, count, values: [], objects })
  }

  finish(source: Size & Partial<SourceContents>): SourceContents {
    return {
      name: this.file.name.replace(/\.[^.]*$/, ''),
      levels: [],
      level: '',
      cell: { width: 1, height: 1 },
      corner: [0, 0],
      properties: [],
      layers: this.layers,
      terrains: this.palette.terrains,
      art: this.art,
      leftOut: [...this.notes.leftOut.values()],
      warnings: [...this.notes.warnings.values()],
      missing: this.missing,
      neighbours: [...this.neighbours],
      questions: [],
      ...source,
    }
  }
}

/** Puts the layer's name before any complaint about it. */
export function inLayer<T>(layer: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw error instanceof InputError ? new InputError('import.inLayer', { layer, cause: error.detail }) : error
  }
}
