import { encode } from 'fast-png'
import { directionOf } from '../../grid/angles'
import { clamp, distance, type Point } from '../../grid/cell'
import { gridOf, TERRAIN_GRID, terrainsByCode, type Level } from '../../model/level'
import type { Message } from '../../text/message'
import { translate } from '../../text/translate'
import { outsideOf } from '../outside'
import {
  OUTSIDE_TINT,
  colorAlong,
  rgbOf,
  type LegendKey,
  type LegendRamp,
  type Overlay,
  type OverlayMark,
  type Rgb,
} from './overlay'
import { pixelLettering } from './pixel-font'
import { Raster, type Lettering } from './raster'

/** Sets one line of text, about 14 pixels high. The window has one with real fonts, in its own language. */
export type Typesetter = (text: Message) => Lettering

const [PAPER, INK] = [rgbOf('#14171d'), rgbOf('#f2f4f8')]
const [MARGIN, ROW, SWATCH, RAMP_WIDTH, DASH] = [16, 26, 30, 720, 9]
const [MAP_PIXELS, MOST_CELL_PIXELS] = [1280, 32]

function drawLine(raster: Raster, points: Point[], color: Rgb, isDashed = false): void {
  const pieces = points.slice(1).flatMap((to, index): [Point, Point][] => {
    const from = points[index]
    if (!isDashed) return [[from, to]]
    const count = Math.max(1, Math.round(distance(from, to) / DASH))
    const at = (step: number): Point => ({
      x: from.x + ((to.x - from.x) * step) / count,
      y: from.y + ((to.y - from.y) * step) / count,
    })
    return Array.from({ length: count }, (_, step) => [at(step + 0.35), at(step + 0.65)])
  })
  for (const [from, to] of pieces) raster.line(from, to, 2.75, PAPER)
  for (const [from, to] of pieces) raster.line(from, to, 1.5, color)
}

function drawSpot(raster: Raster, shape: 'dot' | 'ring', at: Point, radius: number, color: Rgb): void {
  if (shape === 'ring') {
    raster.ring(at, radius, 2.25, PAPER)
    raster.ring(at, radius, 1.25, color)
  } else {
    raster.line(at, at, radius + 1, PAPER)
    raster.line(at, at, radius - 0.5, color)
  }
}

function drawMarks(raster: Raster, marks: OverlayMark[], scale: number, typeset: Typesetter): void {
  const place = ({ x, y }: Point): Point => ({ x: MARGIN + x * scale, y: MARGIN + y * scale })
  const radius = Math.max(4, scale * 0.28)
  for (const mark of marks) {
    if (mark.type === 'line') {
      drawLine(raster, mark.points.map(place), mark.color, mark.isDashed)
      continue
    }
    const at = place(mark.at)
    if (mark.facing !== undefined) {
      const { x, y } = directionOf(mark.facing)
      const ends = [1, 1.9].map((reach) => ({ x: at.x + x * radius * reach, y: at.y + y * radius * reach }))
      drawLine(raster, ends, mark.color)
    }
    drawSpot(raster, mark.type, at, radius, mark.color)
  }
  for (const mark of marks) {
    if (mark.type === 'line' || !mark.label) continue
    const [text, at] = [typeset(mark.label), place(mark.at)]
    const x = clamp(Math.round(at.x - text.width / 2), 4, raster.width - text.width - 4)
    const y = Math.round(at.y + radius + 7)
    raster.box({ x: x - 4, y: y - 3, width: text.width + 8, height: text.height + 6 }, PAPER, 0.8)
    raster.text(text, x, y, INK)
  }
}

function drawMap(raster: Raster, level: Level, { cells }: Overlay, scale: number): void {
  const colors = terrainsByCode(level).map(({ color }) => rgbOf(color))
  const outside = outsideOf(level)
  gridOf(level, TERRAIN_GRID).forEach((code, cell) => {
    const [x, y] = [cell % level.width, Math.floor(cell / level.width)]
    const box = { x: MARGIN + x * scale, y: MARGIN + y * scale, width: scale, height: scale }
    raster.box(box, colors[code])
    if (outside?.[cell]) raster.box(box, OUTSIDE_TINT.color, OUTSIDE_TINT.opacity)
    const tint = cells?.tints[cells.values[cell]]
    if (tint) raster.box(box, tint.color, tint.opacity)
  })
}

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

/** The terrain with the overlay on it and the legend below, as a PNG file. */
export function overlayPng(
  level: Level,
  overlay: Overlay,
  typeset: Typesetter = (text) => pixelLettering(translate(text)),
): Uint8Array {
  const scale = clamp(Math.floor(MAP_PIXELS / Math.max(level.width, level.height)), 1, MOST_CELL_PIXELS)
  const title = typeset(overlay.title)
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
  drawMap(raster, level, overlay, scale)
  drawMarks(raster, overlay.marks, scale, typeset)
  writeInRow(raster, title, MARGIN, titleTop)
  if (overlay.ramp) drawRamp(raster, overlay.ramp, titleTop + ROW, typeset)
  for (const placed of keys) {
    drawKey(raster, placed.key, placed.left, placed.top)
    writeInRow(raster, placed.text, placed.left + SWATCH, placed.top)
  }
  return encode({ width: raster.width, height: raster.height, data: raster.data, channels: 3 })
}
