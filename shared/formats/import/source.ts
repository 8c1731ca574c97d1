import type { Cell, Point, Size } from '../../grid/cell'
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
}

export interface SourceFile {
  /** The file's name, without its folder. */
  name: string
  bytes: Uint8Array
  /** Takes a path from the source's folder, with `/` between its parts. Undefined when there is no such file. */
  readNeighbour: (path: string) => Uint8Array | undefined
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
  /** What the source suggests: a terrain's id, or for objects a role. */
  suggestion?: string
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
  suggestion: 'ignore' | 'walls' | 'terrain' | 'threshold' | 'cost'
}

export interface SourceObject {
  /** What other objects call it. */
  id: string
  name: string
  /** The key of its kind among the layer's `values`. */
  kind: string
  shape: 'point' | 'rectangle' | 'ellipse' | 'polygon' | 'polyline' | 'tile' | 'text'
  /** Where it stands. */
  at: Point
  /** The outline of an area, or the points of a line. */
  points: Point[]
  /** The way that it walks, where it has one. */
  path?: { points: Point[]; isClosed: boolean }
  properties: Property[]
}

export interface ObjectLayer extends Pick<CellLayer, 'key' | 'name' | 'count' | 'values'> {
  kind: 'objects'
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
}

export interface Source extends SourceContents {
  format: FormatFacts
}

/** The options that change what is read. */
export interface ReadChoices {
  level?: string | null
  pixelsPerCell?: number | null
}
