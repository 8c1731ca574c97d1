import type { Rgb } from '../../analysis/overlay/overlay'
import type { Raster } from '../../analysis/overlay/raster'
import type { Size } from '../../grid/cell'
import { wholeMap } from '../../grid/mask'
import type { Level } from '../../model/level'
import { FLIP, forEachTile, type ArtImage, type PlacedTile, type Sprite } from '../import/art'
import { decodeBounded, pixelReader, TRANSPARENT } from '../import/png/read'
import { imageMime, pngSize } from '../import/reading/image-header'
import type { Backdrop } from '../review/contents'

interface Pixels extends Size, Pick<ArtImage, 'colorKey' | 'tint'> {
  at(x: number, y: number): number
}

/** Only a PNG can be decoded without a browser. One that is damaged is left out, as on the canvas. */
function pixelsOf({ bytes, colorKey, tint }: Omit<ArtImage, 'path' | 'mime'>): Pixels | undefined {
  try {
    const size = imageMime(bytes) === 'image/png' ? pngSize(bytes) : undefined
    return size ? { ...size, colorKey, tint, at: pixelReader(decodeBounded(bytes, size)) } : undefined
  } catch {
    return undefined
  }
}

function drawTile(
  raster: Raster,
  scale: number,
  image: Pixels,
  part: Omit<Sprite, 'image'>,
  tile: Omit<PlacedTile, 'sprite'>,
): void {
  const { flips, degrees, opacity } = tile
  const [left, top, width, height] = [tile.x, tile.y, tile.width, tile.height].map((cells) => cells * scale)
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]
  const slack = degrees === 0 ? 0 : width + height
  for (let y = Math.max(0, Math.floor(top - slack)); y < Math.min(raster.height, top + height + slack); y++) {
    for (let x = Math.max(0, Math.floor(left - slack)); x < Math.min(raster.width, left + width + slack); x++) {
      const [dx, dy] = [x + 0.5 - left, y + 0.5 - top]
      let [u, v] = [(dx * cos + dy * sin) / width, (dy * cos - dx * sin) / height]
      if (flips & FLIP.horizontal) u = 1 - u
      if (flips & FLIP.vertical) v = 1 - v
      if (flips & FLIP.diagonal) [u, v] = [v, u]
      const [column, row] = [Math.floor(part.x + u * part.width), Math.floor(part.y + v * part.height)]
      if (u < 0 || v < 0 || u >= 1 || v >= 1 || column >= image.width || row >= image.height) continue
      const value = image.at(column, row)
      const [red, green, blue] = image.tint ?? [1, 1, 1]
      const color: Rgb = [(value >> 16) * red, ((value >> 8) & 255) * green, (value & 255) * blue]
      if (value !== TRANSPARENT && value !== image.colorKey) raster.blend(x, y, color, opacity)
    }
  }
}

/** Draws the reference image and the tile art, and says whether there was either. */
export function drawBackdrop(raster: Raster, scale: number, level: Level, { art, reference }: Backdrop): boolean {
  const [traced, placed] = [reference && pixelsOf({ bytes: reference }), level.settings.reference]
  if (traced && placed) {
    const [width, height] = [traced.width, traced.height].map((pixels) => pixels / placed.pixelsPerCell)
    drawTile(raster, scale, traced, wholeMap(traced), {
      ...placed,
      width,
      height,
      flips: 0,
      degrees: 0,
      opacity: placed.opacityPercent / 100,
    })
  }
  const images = art?.tiles.images.map(pixelsOf) ?? []
  if (art)
    forEachTile(art.tiles, art.placement, wholeMap(level), (tile) => {
      const sprite = art.tiles.sprites[tile.sprite]
      const image = images[sprite.image]
      if (image) drawTile(raster, scale, image, sprite, tile)
    })
  return Boolean(traced) || images.some(Boolean)
}
