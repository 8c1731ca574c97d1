import type { Point, Rect, Size } from '../../grid/cell'

export interface ArtImage {
  /** From the source's folder. */
  path: string
  mime: string
  bytes: Uint8Array
  /** Pixels of this colour, as 0xRRGGBB, are transparent. */
  colorKey?: number
  /** Multiplies each pixel's red, green and blue, from 0 to 1. */
  tint?: number[]
}

/** A rectangle of an image, in its pixels. */
export interface Sprite extends Rect {
  image: number
}

/** Bits of `flips`. The diagonal flip, which swaps x and y, comes first. */
export const FLIP = { horizontal: 4, vertical: 2, diagonal: 1 } as const

/** A sprite stretched over a rectangle, which is then turned about its own top left corner. */
export interface PlacedTile extends Rect {
  sprite: number
  flips: number
  degrees: number
  opacity: number
}

/** A tile layer keeps its compact form, since a large map has millions of tiles. */
export interface ArtGrid extends Size {
  kind: 'grid'
  opacity: number
  cell: Size
  offset: Point
  /** Row by row: 0 for empty, else an index into `tiles` plus 1. */
  cells: Uint16Array
  flips: Uint8Array
  /** Each rectangle is measured from the top left of the tile's cell. Null where the image is missing. */
  tiles: ((Rect & { sprite: number }) | null)[]
}

export type ArtLayer = ArtGrid | { kind: 'list'; tiles: PlacedTile[] }

export interface TileArt {
  images: ArtImage[]
  sprites: Sprite[]
  /** Bottom first. */
  layers: ArtLayer[]
}

/** How the art lies on a level: the source's pixels in a cell, and the cell of its top left corner. */
export interface ArtPlacement {
  cell: Size
  at: Point
}

/** Where a layer's tile is drawn. A diagonal flip swaps its sides, about its bottom left corner. */
export function flippedBox(box: Rect, flips: number): Rect {
  if (!(flips & FLIP.diagonal)) return box
  return { x: box.x, y: box.y + box.height - box.width, width: box.height, height: box.width }
}

/** A point of a tile's picture, measured from 0 to 1, once the picture is flipped and stretched over a box. */
export function pointOnTile(point: Point, box: Rect, flips: number): Point {
  const [across, down] = flips & FLIP.diagonal ? [point.y, point.x] : [point.x, point.y]
  return {
    x: box.x + box.width * (flips & FLIP.horizontal ? 1 - across : across),
    y: box.y + box.height * (flips & FLIP.vertical ? 1 - down : down),
  }
}

function visitGrid(grid: ArtGrid, area: Rect, visit: (tile: PlacedTile) => void): void {
  const { cell, offset, opacity } = grid
  // A tile may be larger than its cell.
  const reach = grid.tiles.reduce(
    (most, tile) => (tile ? Math.max(most, Math.abs(tile.x) + Math.abs(tile.y) + tile.width + tile.height) : most),
    0,
  )
  const span = (start: number, length: number, step: number, count: number): number[] => [
    Math.max(0, Math.floor((start - reach) / step)),
    Math.min(count, Math.ceil((start + length + reach) / step)),
  ]
  const [left, right] = span(area.x - offset.x, area.width, cell.width, grid.width)
  const [top, bottom] = span(area.y - offset.y, area.height, cell.height, grid.height)
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const index = row * grid.width + column
      const tile = grid.cells[index] > 0 && grid.tiles[grid.cells[index] - 1]
      if (!tile) continue
      const flips = grid.flips[index]
      const { width, height, ...corner } = flippedBox(tile, flips)
      const [x, y] = [offset.x + column * cell.width + corner.x, offset.y + row * cell.height + corner.y]
      visit({ sprite: tile.sprite, x, y, width, height, flips, degrees: 0, opacity })
    }
  }
}

/** Visits, bottom first, the tiles that may show in an area of the level. Area and tiles are measured in cells. */
export function forEachTile(
  art: TileArt,
  { cell, at }: ArtPlacement,
  area: Rect,
  visit: (tile: PlacedTile) => void,
): void {
  const [x, y] = [(area.x - at.x) * cell.width, (area.y - at.y) * cell.height]
  const [width, height] = [area.width * cell.width, area.height * cell.height]
  const visitIfShown = (tile: PlacedTile): void => {
    const slack = tile.degrees === 0 ? 0 : tile.width + tile.height
    if (tile.x - slack >= x + width || tile.x + tile.width + slack <= x) return
    if (tile.y - slack >= y + height || tile.y + tile.height + slack <= y) return
    visit({
      ...tile,
      x: at.x + tile.x / cell.width,
      y: at.y + tile.y / cell.height,
      width: tile.width / cell.width,
      height: tile.height / cell.height,
    })
  }
  for (const layer of art.layers) {
    if (layer.kind === 'grid') visitGrid(layer, { x, y, width, height }, visitIfShown)
    else layer.tiles.forEach(visitIfShown)
  }
}
