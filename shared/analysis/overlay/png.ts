import { encode } from 'fast-png'
import { clamp, type Point, type Size } from '../../grid/cell'
import { message } from '../../text/message'
import { drawLine, drawSpot, INK, inPixelFont, PAPER, type Typesetter } from './marks'
import { colorAlong, type LegendKey, type LegendRamp, type Overlay } from './overlay'
import { Raster, type Lettering } from './raster'

const [MARGIN, ROW, SWATCH, RAMP_WIDTH] = [16, 26, 30, 720]
const [MAP_PIXELS, MOST_CELL_PIXELS, MOST_NAME] = [1280, 32, 60]

function writeInRow(raster: Raster, text: Lettering, left: number, top: number): void {
  raster.text(text, Math.round(left), top + Math.round((ROW - text.height) / 2), INK)
}

function drawRamp(raster: Raster, { colors, labels }: LegendRamp, top: number, typeset: Typesetter): void {
  for (let x = 0; x < RAMP_WIDTH; x++) {
    raster.box({ x: MARGIN + x, y: top + 4, width: 1, height: ROW - 8 }, colorAlong(colors, x / (RAMP_WIDTH - 1)))
  }
  for (const { at, label } of labels) {
    const [text, x] = [typeset(label), Math.round(at * (RAMP_WIDTH - 1))]
    raster.box({ x: MARGIN + x, y: top + ROW - 4, width: 1, height: 5 }, INK)
    writeInRow(raster, text, MARGIN + clamp(x - text.width / 2, 0, RAMP_WIDTH - text.width), top + ROW)
  }
}

function drawKey(raster: Raster, { shape, color }: LegendKey, left: number, top: number): void {
  const across = (x: number): Point => ({ x: left + x, y: top + ROW / 2 })
  if (shape === 'area') raster.box({ x: left + 1, y: top + 4, width: 20, height: ROW - 8 }, INK, 0.5)
  if (shape === 'area') raster.box({ x: left + 2, y: top + 5, width: 18, height: ROW - 10 }, color)
  else if (shape === 'dot' || shape === 'ring') drawSpot(raster, shape, across(11), 6, color)
  else drawLine(raster, [across(0), across(23)], color, shape === 'dashes')
}

/** The map, drawn at so many pixels a cell. */
export type MapPainter = (scale: number) => Raster

/** The level's name, its map and the overlay's legend, as a PNG file. */
export function overlayPng(
  level: Size,
  name: string,
  overlay: Overlay,
  paintMap: MapPainter,
  typeset = inPixelFont,
): Uint8Array {
  const scale = clamp(Math.floor(MAP_PIXELS / Math.max(level.width, level.height)), 1, MOST_CELL_PIXELS)
  const title = typeset(message('picture.title', { name: name.slice(0, MOST_NAME), title: overlay.title }))
  const inner = Math.max(level.width * scale, title.width, RAMP_WIDTH)
  const titleTop = level.height * scale + MARGIN * 1.5
  const keysTop = titleTop + ROW * (overlay.ramp ? 3 : 1)
  let [left, top] = [0, keysTop]
  const keys = overlay.keys.map((key) => {
    const text = typeset(key.label)
    if (left > 0 && left + SWATCH + text.width > inner) [left, top] = [0, top + ROW]
    const placed = { key, text, left: MARGIN + left, top }
    left += SWATCH + text.width + ROW
    return placed
  })

  const raster = new Raster(inner + 2 * MARGIN, top + (keys.length > 0 ? ROW : 0) + MARGIN / 2)
  raster.box({ x: 0, y: 0, width: raster.width, height: raster.height }, PAPER)
  raster.paste(paintMap(scale), MARGIN, MARGIN)
  writeInRow(raster, title, MARGIN, titleTop)
  if (overlay.ramp) drawRamp(raster, overlay.ramp, titleTop + ROW, typeset)
  for (const placed of keys) {
    drawKey(raster, placed.key, placed.left, placed.top)
    writeInRow(raster, placed.text, placed.left + SWATCH, placed.top)
  }
  return encode({ width: raster.width, height: raster.height, data: raster.data, channels: 3 })
}
