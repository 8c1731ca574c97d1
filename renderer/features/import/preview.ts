import { outsideOf } from '@shared/analysis/outside'
import type { Sprite } from '@shared/formats/import/art'
import type { Assembled } from '@shared/formats/import/building/assemble'
import { centreOf, type Size } from '@shared/grid/cell'
import { wholeMap } from '@shared/grid/mask'
import { allObjects, areaOf, cellsOf } from '@shared/model/placement'
import { imageOfPixels } from '../../canvas/cell-image'
import { terrainColorer } from '../../canvas/map-colors'
import { Pen } from '../../canvas/pen'
import { defaultOpacityOf } from '../../session/stores/layers'
import type { Viewport } from '../../session/stores/viewport'
import type { DrawableArt } from '../art/decoding'
import { drawTiles } from '../art/painters'
import { shadeOutside } from '../outside/painters'
import { VIEWS } from '../../objects'

/** With more cells than this, drawing every tile would make each change in the dialog slow. */
const MOST_CELLS_WITH_ART = 70_000

export function previewView({ clientWidth: width, clientHeight: height }: HTMLCanvasElement, size: Size): Viewport {
  const scale = Math.min(width / size.width, height / size.height)
  return {
    x: (width - size.width * scale) / 2,
    y: (height - size.height * scale) / 2,
    width,
    height,
    scale,
    isFitted: true,
  }
}

/** Draws the level that an import would make, fitted to the canvas. */
export function drawImportPreview(
  canvas: HTMLCanvasElement,
  { level, placement }: Assembled,
  art: DrawableArt | null,
): void {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight]
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio })
  const context = canvas.getContext('2d')
  if (!context) return
  context.scale(devicePixelRatio, devicePixelRatio)
  const pen = new Pen(context, previewView(canvas, level))
  const pixels = new Uint32Array(level.width * level.height)
  const shownArt = pixels.length <= MOST_CELLS_WITH_ART ? art : null
  if (shownArt) drawTiles(pen, { ...shownArt, placement }, wholeMap(level))
  terrainColorer(level, shownArt !== null, defaultOpacityOf)(0, pixels.length, pixels, 0)
  pen.cells(imageOfPixels(level, pixels), wholeMap(level))
  const outside = outsideOf(level)
  if (outside) shadeOutside(pen, level, outside)
  const radius = Math.min(3.5, height / 40)
  for (const placed of allObjects(level).reverse()) {
    const [points, color] = [cellsOf(placed).map(centreOf), VIEWS[placed.table].color]
    if (areaOf(placed))
      pen
        .rect({ ...points[0], width: points[1].x - points[0].x, height: points[1].y - points[0].y })
        .stroke({ color, width: 1 })
    else pen.line(points, { color, width: 1.5, cased: true })
    for (const point of areaOf(placed) ? [] : points) pen.circle(point, radius).solid(color)
  }
}

export function drawSprite(canvas: HTMLCanvasElement, image: ImageBitmap, { x, y, width, height }: Sprite): void {
  canvas.getContext('2d')?.drawImage(image, x, y, width, height, 0, 0, canvas.width, canvas.height)
}
