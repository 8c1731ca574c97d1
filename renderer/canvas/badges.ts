import type { Point } from '@shared/grid/cell'
import type { IconNode } from 'lucide'
import { GLYPHS, type TypeLook } from './glyphs'
import { INK } from './colors'
import type { Pen } from './pen'

/** An icon's shapes lie in a square of this side. */
const SIDE = 24
/** In a smaller badge the icon would be a smudge. */
const LEAST_RADIUS = 5.5
const outlines = new WeakMap<IconNode, Path2D>()

function outlineOf(icon: IconNode): Path2D {
  const outline = new Path2D()
  for (const [tag, attributes] of icon) {
    const at = (name: string): number => Number(attributes[name] ?? 0)
    const part = new Path2D(tag === 'path' ? String(attributes.d) : undefined)
    if (tag === 'circle') part.arc(at('cx'), at('cy'), at('r'), 0, 2 * Math.PI)
    if (tag === 'rect') part.roundRect(at('x'), at('y'), at('width'), at('height'), at('rx'))
    if (tag === 'line') {
      part.moveTo(at('x1'), at('y1'))
      part.lineTo(at('x2'), at('y2'))
    }
    outline.addPath(part)
  }
  outlines.set(icon, outline)
  return outline
}

/** A type's icon on a disc of its colour. `radius` is in pixels. */
export function drawBadge(pen: Pen, at: Point, radius: number, { icon, color }: TypeLook): void {
  pen.circle(at, radius).fill(color)
  pen.stroke({ color: INK.dark, width: 1 })
  if (radius < LEAST_RADIUS) return
  const { context } = pen
  const scale = (1.45 * radius) / SIDE
  context.save()
  context.transform(scale, 0, 0, scale, pen.x(at.x) - (scale * SIDE) / 2, pen.y(at.y) - (scale * SIDE) / 2)
  context.lineWidth = 2.6
  context.stroke(outlines.get(GLYPHS[icon]) ?? outlineOf(GLYPHS[icon]))
  context.restore()
}
