import { FLIP, forEachTile } from '@shared/formats/import/art'
import type { Rect, Size } from '@shared/grid/cell'
import { wholeMap } from '@shared/grid/mask'
import type { Painter } from '../../canvas/painter'
import { Pen } from '../../canvas/pen'
import { ART_LAYER } from '../../session/stores/layers'
import type { PlacedArt } from './state'

/** The art is drawn once into a bitmap of at most this many pixels a side. */
const BAKED_SIDE = 4096
const BACKDROP = '#3a404b'

export function drawTiles(pen: Pen, { tiles, images, placement }: PlacedArt, area: Rect): void {
  const { context, scale } = pen
  context.imageSmoothingEnabled = scale < placement.cell.width
  forEachTile(tiles, placement, area, ({ sprite, x, y, width, height, flips, degrees, opacity }) => {
    const part = tiles.sprites[sprite]
    const image = images[part.image]
    if (!image) return
    const [left, top] = [Math.round(pen.x(x)), Math.round(pen.y(y))]
    context.save()
    context.globalAlpha = opacity
    context.translate(left, top)
    context.rotate((degrees * Math.PI) / 180)
    context.scale(Math.round(pen.x(x + width)) - left, Math.round(pen.y(y + height)) - top)
    if (flips & FLIP.horizontal) context.transform(-1, 0, 0, 1, 1, 0)
    if (flips & FLIP.vertical) context.transform(1, 0, 0, -1, 0, 1)
    if (flips & FLIP.diagonal) context.transform(0, 1, 1, 0, 0, 0)
    context.drawImage(image, part.x, part.y, part.width, part.height, 0, 0, 1, 1)
    context.restore()
  })
}

const baked = new WeakMap<PlacedArt, HTMLCanvasElement>()

function bake(art: PlacedArt, size: Size): HTMLCanvasElement {
  const scale = Math.min(art.placement.cell.width, Math.floor(BAKED_SIDE / Math.max(size.width, size.height)))
  const canvas = Object.assign(document.createElement('canvas'), {
    width: size.width * scale,
    height: size.height * scale,
  })
  const context = canvas.getContext('2d')
  if (context) drawTiles(new Pen(context, { ...wholeMap(canvas), scale, isFitted: true }), art, wholeMap(size))
  baked.set(art, canvas)
  return canvas
}

export const paintArt: Painter = (session, pen) => {
  const [{ art }, level] = [session.tileArt.state, session.level]
  if (!art || !session.layers.isShown(ART_LAYER)) return
  const bitmap = baked.get(art) ?? bake(art, level)
  const bakedScale = bitmap.width / level.width
  // Close up on a large map the bitmap is too coarse, and few tiles are in view.
  if (bakedScale < art.placement.cell.width && pen.scale > Math.max(16, bakedScale))
    return drawTiles(pen, art, session.viewport.visibleCells())
  pen.context.imageSmoothingEnabled = pen.scale < bakedScale
  pen.context.drawImage(bitmap, pen.x(0), pen.y(0), level.width * pen.scale, level.height * pen.scale)
}

export const paintReference: Painter = (session, pen) => {
  const [{ image }, level] = [session.referenceImage.state, session.level]
  const { reference } = level.settings
  if (!session.layers.isShown(ART_LAYER) || (!image && !session.tileArt.state.art)) return
  pen.rect(wholeMap(level)).fill(BACKDROP)
  if (!image || !reference) return
  const { context } = pen
  const zoom = pen.scale / reference.pixelsPerCell
  context.globalAlpha = reference.opacityPercent / 100
  context.imageSmoothingEnabled = zoom < 1
  context.drawImage(image, pen.x(reference.x), pen.y(reference.y), image.width * zoom, image.height * zoom)
  context.globalAlpha = 1
}
