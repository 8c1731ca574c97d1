import { centreOf, type Cell, type Point, type Rect } from '@shared/grid/cell'
import type { Viewport } from '../session/stores/viewport'
import { INK } from './colors'

export interface Stroke {
  color: string
  /** In pixels, like the dashes. */
  width: number
  dash?: number[]
  /** A dark edge, which keeps a line legible on any terrain. */
  cased?: boolean
}

/** Past this many, checking each label against all the others costs more than the labels are worth. */
const MOST_LABELS = 600
const FONT = 'system-ui, sans-serif'

/** Draws on a canvas. Positions are in cells, and sizes in pixels unless they say otherwise. */
export class Pen {
  /** Pixels a cell. */
  readonly scale: number
  private readonly labels: Rect[] = []

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: Viewport,
  ) {
    this.scale = view.scale
  }

  x(x: number): number {
    return this.view.x + x * this.scale
  }

  y(y: number): number {
    return this.view.y + y * this.scale
  }

  /** Whether anything within `reach` cells of the point can be seen. */
  shows({ x, y }: Point, reach = 1): boolean {
    const margin = reach * this.scale + 40
    return (
      this.x(x) > -margin &&
      this.y(y) > -margin &&
      this.x(x) < this.view.width + margin &&
      this.y(y) < this.view.height + margin
    )
  }

  /** A size in cells, as pixels, but never too small to make out. */
  sized(cells: number, leastPixels: number): number {
    return Math.max(cells * this.scale, leastPixels)
  }

  /** Adds to the current path. */
  trace(points: readonly Point[]): void {
    points.forEach(({ x, y }, index) =>
      index === 0 ? this.context.moveTo(this.x(x), this.y(y)) : this.context.lineTo(this.x(x), this.y(y)),
    )
  }

  stroke({ color, width, dash = [], cased }: Stroke): void {
    const { context } = this
    context.setLineDash(dash)
    if (cased) {
      context.strokeStyle = INK.casing
      context.lineWidth = width + 2
      context.stroke()
    }
    context.strokeStyle = color
    context.lineWidth = width
    context.stroke()
    context.setLineDash([])
  }

  fill(color: string, opacity = 1): void {
    const { context } = this
    const before = context.globalAlpha
    context.globalAlpha = before * opacity
    context.fillStyle = color
    context.fill()
    context.globalAlpha = before
  }

  line(points: readonly Point[], stroke: Stroke): void {
    this.context.beginPath()
    this.trace(points)
    this.stroke(stroke)
  }

  /** Begins a path, for `fill` and `stroke`. */
  circle({ x, y }: Point, radius: number): this {
    this.context.beginPath()
    this.context.arc(this.x(x), this.y(y), radius, 0, 2 * Math.PI)
    return this
  }

  rect({ x, y, width, height }: Rect): this {
    this.context.beginPath()
    this.context.rect(this.x(x), this.y(y), width * this.scale, height * this.scale)
    return this
  }

  /** A shape given in pixels about its middle, turned by so many degrees. */
  shape({ x, y }: Point, degrees: number, size: number, corners: readonly Cell[]): this {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180) * size, Math.sin((degrees * Math.PI) / 180) * size]
    this.context.beginPath()
    for (const [along, across] of corners)
      this.context.lineTo(this.x(x) + along * cos - across * sin, this.y(y) + along * sin + across * cos)
    this.context.closePath()
    return this
  }

  /** Fills the current path, and edges it in dark. */
  solid(color: string): void {
    this.fill(color)
    this.stroke({ color: INK.dark, width: 1.5 })
  }

  arrowhead(at: Point, from: Point, color: string, size = 5): void {
    const degrees = (Math.atan2(at.y - from.y, at.x - from.x) * 180) / Math.PI
    this.shape(at, degrees, size, [
      [1, 0],
      [-1, 0.9],
      [-0.5, 0],
      [-1, -0.9],
    ]).fill(color)
  }

  cross(cell: Cell, color: string): void {
    const [{ x, y }, arm] = [centreOf(cell), this.sized(0.3, 5) / this.scale]
    this.context.beginPath()
    this.trace([
      { x: x - arm, y: y - arm },
      { x: x + arm, y: y + arm },
    ])
    this.trace([
      { x: x + arm, y: y - arm },
      { x: x - arm, y: y + arm },
    ])
    this.stroke({ color, width: 2.5, cased: true })
  }

  text({ x, y }: Point, text: string, size: number, color: string): void {
    const { context } = this
    context.font = `700 ${Math.round(size)}px ${FONT}`
    context.fillStyle = color
    context.fillText(text, this.x(x), this.y(y) + 0.5)
  }

  /** Keeps labels off something that matters more than they do. */
  reserve({ x, y }: Point, width: number, height = width, offset = 0): void {
    if (this.shows({ x, y }, 0))
      this.labels.push({ x: this.x(x) - width / 2, y: this.y(y) + offset - height / 2, width, height })
  }

  /** Text on a dark pill, `offset` pixels below the point. Unless `insists`, it gives way where the place is taken. */
  label({ x, y }: Point, text: string, { color = INK.light as string, offset = 0, insists = false } = {}): boolean {
    if (this.x(x) < 0 || this.x(x) > this.view.width || !this.shows({ x, y }, 0)) return false
    if (!insists && this.labels.length > MOST_LABELS) return false
    const { context } = this
    context.font = `500 10px ${FONT}`
    const width = context.measureText(text).width + 8
    const left = this.x(x) - width / 2
    const box = {
      x: Math.max(2, Math.min(left, this.view.width - width - 2)),
      y: this.y(y) + offset - 8,
      width,
      height: 16,
    }
    const collides = (other: Rect): boolean =>
      box.x < other.x + other.width &&
      other.x < box.x + box.width &&
      box.y < other.y + other.height &&
      other.y < box.y + box.height
    if (!insists && this.labels.some(collides)) return false
    this.labels.push(box)
    context.beginPath()
    context.roundRect(box.x, box.y, box.width, box.height, 4)
    this.fill(INK.dark, 0.78)
    context.fillStyle = color
    context.fillText(text, box.x + width / 2, box.y + 8.5)
    return true
  }

  /** A bitmap with one pixel for each cell of the rectangle, its edges on whole device pixels so that no seam shows. */
  cells(image: CanvasImageSource, { x, y, width, height }: Rect): void {
    const snap = (pixel: number): number => Math.round(pixel * devicePixelRatio) / devicePixelRatio
    const [left, top] = [snap(this.x(x)), snap(this.y(y))]
    this.context.imageSmoothingEnabled = this.scale * devicePixelRatio < 1
    this.context.drawImage(image, left, top, snap(this.x(x + width)) - left, snap(this.y(y + height)) - top)
  }
}

/** A name cut to a length that a label can carry. */
export const shortName = (name: string): string => (name.length > 24 ? `${name.slice(0, 23)}…` : name)
