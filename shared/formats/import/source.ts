import type { Cell, Point, Rect, Size } from '../../grid/cell'
import type { Tables } from '../../model/level'
import type { Property, Terrain } from '../../model/schema'
import type { Message } from '../../text/message'
import type { TileArt } from './art'

// What every reader gives, whatever the format. It is plain data, and its lengths are in the source's pixels.

/** What the dialog and a refresh ask about a source's format. It travels with the source, so they need no reader. */
export interface FormatFacts {
  name: string
  /** Its cells are measured in pixels, so that the designer may choose how many make a cell. */
  hasPixels: boolean
  /** Each layer has a cell size of its own, so the level's can change with the layers that are in use. */
  hasGridPerLayer: boolean
  /** A level editor's, in which each game has its own way to mark walls and enemies, so that they must be guessed. */
  isFromEditor: boolean
}

export interface SourceFile {
  /** The file's name, without its folder. */
  name: string
  bytes: Uint8Array
  /** Takes a path from the source's folder, with `/` between its parts. Undefined when there is no such file. */
  readNeighbour: (path: string) => Uint8Array | undefined
  /** The names of the files in a folder, by its path from the source's. */
  listFolder?: (path: string) => string[]
}

/** What a tile, a value or an object says of itself. */
export interface Facts {
  /** Its class, or an entity's identifier. */
  type: string
  name: string
  /** Enum tags, an entity's tags, or an IntGrid value's group. */
  tags: string[]
  properties: Property[]
  /** By a property such as `collides`. */
  blocks?: boolean
  /** The terrain that its properties describe. */
  terrainId?: string
  /** The key of the tile that it is, or shows. */
  tile?: string
  tileset?: string
  /** The name of its template, or of an image that is its alone. */
  file?: string
  hasShapes?: boolean
  /** An entity with an array of points, even an empty one. */
  hasPatrolField?: boolean
}

export interface LayerFacts {
  type: string
  /** The groups around it, innermost first. */
  groups: string[]
  blocks?: boolean
  isHidden: boolean
  /** Rules draw it from another layer. */
  isDerived?: boolean
  /** A property has it drawn over the characters. */
  isOnTop?: boolean
}

export interface Outline {
  points: Point[]
  /** It has no inside. */
  isLine: boolean
}

/** A tile's collision shapes, measured from 0 to 1 across its picture, and where that lies from its cell's top left. */
export interface Footprint {
  box: Rect
  shapes: Outline[]
}

/** Gives whatever a selector such as `class:Slime` names a role such as `npc`. */
export type Rule = [selector: string, role: string]

/** Something that the guess left open, and the rules that would decide it the other way. */
export interface OpenQuestion {
  text: Message
  otherwise: Rule[]
}

/** A distinct tile, number, colour or kind of object in a layer. */
export interface SourceValue {
  /** Stays the same when the source is edited, so that options can name it. */
  key: string
  name: string
  count: number
  /** The swatch: a colour, or an index into the art's sprites. */
  color?: string
  sprite?: number
  /** Its number or brightness, for a threshold or a cost layer. */
  amount?: number
  /** What the source suggests: a terrain's id, or a role. */
  suggestion?: string
  facts?: Facts
  footprint?: Footprint
}

/** The size of one cell in pixels. */
export type CellSize = Size

export interface CellLayer extends Size {
  kind: 'tiles' | 'values' | 'colors'
  /** Unique. A layer in a group is `group/layer`. */
  key: string
  name: string
  /** Cells that are not empty. */
  count: number
  /** Further cells that are not empty, beyond the map's edge. */
  offMap?: number
  values: SourceValue[]
  cell: CellSize
  /** Row by row: 0 for empty, else an index into `values` plus 1. */
  cells: Uint16Array
  /** For each cell, the bits of `FLIP`. */
  flips?: Uint8Array
  offset?: Point
  facts?: LayerFacts
  suggestion: 'ignore' | 'walls' | 'terrain' | 'threshold' | 'cost'
  /** The terrain that it suggests for its empty cells. */
  emptySuggestion?: string
  /** It says where the walls are, so no other layer paints over it, and even a thin shape in it blocks. */
  holdsWalls?: boolean
}

export interface SourceObject {
  /** What other objects call it. */
  id: string
  facts: Facts
  /** The objects that its properties point at. */
  references: { property: string; id: string }[]
  /** The key of its kind among the layer's `values`. */
  kind: string
  shape: 'point' | 'rectangle' | 'ellipse' | 'polygon' | 'polyline' | 'tile' | 'text'
  /** Where it stands. */
  at: Point
  /** The outline of an area, or the points of a line. */
  points: Point[]
  /** The way that it walks, where it has one. */
  path?: { points: Point[]; isClosed: boolean }
  /** What it blocks, where that is not its outline. */
  solids?: Outline[]
}

export interface ObjectLayer extends Pick<CellLayer, 'key' | 'name' | 'count' | 'values'> {
  kind: 'objects'
  facts: LayerFacts
  objects: SourceObject[]
}

export type SourceLayer = CellLayer | ObjectLayer

export interface SourceContents extends Size {
  name: string
  /** The levels to choose from, and the one that was read. Empty where the format holds only one. */
  levels: string[]
  level: string
  /** The cell size unless a layer or an option says otherwise. */
  cell: CellSize
  /** The source's own coordinates of its top left cell, which change as an infinite map grows. */
  corner: Cell
  /** Bottom first. */
  layers: SourceLayer[]
  /** The default palette and the terrains that the source describes. */
  terrains: Terrain[]
  properties: Property[]
  art: TileArt
  leftOut: Message[]
  warnings: Message[]
  /** Files that hold more than art and were not found, so that walls may be missing. */
  missing: string[]
  /** The other files that were read, but for images. */
  neighbours: string[]
  questions: OpenQuestion[]
}

/** Picket's own Tiled export, in which all is as it was meant, and nothing needs guessing or checking. */
export const isOwnExport = ({ properties }: SourceContents): boolean =>
  ['cellSize', 'originX', 'originY'].every((wanted) => properties.some(({ name }) => name === wanted))

export interface Source extends SourceContents {
  format: FormatFacts
  /** What rules may name beyond `terrains`: the definitions of the project, or of the level that is refreshed. */
  known?: Definitions
  /** The option of this name, while a level is built. */
  namesakes?: Record<string, string>
  /** Its `levels` are the maps of a world or a folder. */
  isOfCollection?: boolean
}

export type Definitions = Pick<Tables, 'terrains' | 'npcTypes' | 'propTypes'>

/** The options that change what is read. */
export interface ReadChoices {
  level?: string | null
  pixelsPerCell?: number | null
  /** 1 reads the source as the first release did. */
  edition?: 1 | 2
}

/** How many cells or objects have any of these values. */
export const countOf = (values: SourceValue[]): number => values.reduce((sum, { count }) => sum + count, 0)
