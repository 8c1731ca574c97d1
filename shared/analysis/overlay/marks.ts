import { directionOf } from '../../grid/angles'
import { clamp, distance, type Point } from '../../grid/cell'
import type { Message } from '../../text/message'
import { translate } from '../../text/translate'
import { rgbOf, type OverlayMark, type Rgb } from './overlay'
import { pixelLettering } from './pixel-font'
import type { Lettering, Raster } from './raster'

/** Sets one line of text, about 14 pixels high. The window has one with real fonts, in its own language. */
export type Typesetter = (text: Message) => Lettering
export const inPixelFont: Typesetter = (text) => pixelLettering(translate(text))

export const [PAPER, INK] = [rgbOf('#14171d'), rgbOf('#f2f4f8')]
const DASH = 9

export function drawLine(raster: Raster, points: Point[], color: Rgb, isDashed = false): void {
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

export function drawSpot(raster: Raster, shape: 'dot' | 'ring', at: Point, radius: number, color: Rgb): void {
  if (shape === 'ring') {
    raster.ring(at, radius, 2.25, PAPER)
    raster.ring(at, radius, 1.25, color)
  } else {
    raster.line(at, at, radius + 1, PAPER)
    raster.line(at, at, radius - 0.5, color)
  }
}

export function drawMarks(raster: Raster, marks: OverlayMark[], scale: number, typeset: Typesetter): void {
  const place = ({ x, y }: Point): Point => ({ x: x * scale, y: y * scale })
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
