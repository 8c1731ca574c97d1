import { centreOf, clamp, type Cell, type Point, type Rect } from '@shared/grid/cell'
import type { Viewport } from '../session/stores/viewport'
import { INK } from './colors'
import { layOutLabels, LINE_HEIGHT, type Lettering } from './labels'

export interface Stroke {
  color: string
  /** In pixels, like the dashes. */
  width: number
  dash?: number[]
  /** A dark edge, which keeps a line legible on any terrain. */
  cased?: boolean
}

const FONT = 'system-ui, sans-serif'

/** Past this many of one kind in view, nobody can tell marks apart, and they are drawn plainly and with no text. */
export const MOST_DETAILED = 300

/** To the nearest pixel of the screen, so that an edge is sharp. */
export const snap = (pixel: number): number => Math.round(pixel * devicePixelRatio) / devicePixelRatio

/** Draws on a canvas. Positions are in cells, and sizes in pixels unless they say otherwise. */
export class Pen {
  /** Pixels a cell. */
  readonly scale: number
  readonly lettering: Lettering = { labels: [], reserved: [] }
  /** Where set, nothing shows that is drawn outside these cells. */
  confines: Rect | undefined

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: Viewport,
  ) {
    this.scale = view.scale
    Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' })
  }

  x(x: number): number {
    return this.view.x + x * this.scale
  }

  y(y: number): number {
    return this.view.y + y * this.scale
  }

  /** Wipes these cells and their neighbours, and keeps all else as it is until the context is restored. */
  confineTo({ x, y, width, height }: Rect): void {
    const around = (cells: number): Rect => ({
      x: x - cells,
      y: y - cells,
      width: width + 2 * cells,
      height: height + 2 * cells,
    })
    const reach = Math.ceil(2 / this.scale)
    const [left, top] = [snap(this.x(x - reach)), snap(this.y(y - reach))]
    const box = [left, top, snap(this.x(x + width + reach)) - left, snap(this.y(y + height + reach)) - top] as const
    this.confines = around(2 * reach)
    this.context.beginPath()
    this.context.rect(...box)
    this.context.clip()
    this.context.clearRect(...box)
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

  /** Whether any of the rectangle round these cells can be seen. */
  showsAround(cells: readonly Cell[]): boolean {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
    for (const [x, y] of cells) {
      left = Math.min(left, x)
      top = Math.min(top, y)
      right = Math.max(right, x)
      bottom = Math.max(bottom, y)
    }
    const { x, y, width, height } = this.view
    const middle = { x: (width / 2 - x) / this.scale, y: (height / 2 - y) / this.scale }
    return this.shows({ x: clamp(middle.x, left, right), y: clamp(middle.y, top, bottom) })
  }

  /** A square of so many pixels, which is far quicker to draw than any path. */
  dot({ x, y }: Point, side: number, color: string): void {
    this.context.fillStyle = color
    this.context.fillRect(Math.round(this.x(x) - side / 2), Math.round(this.y(y) - side / 2), side, side)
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

  fill(color: string | CanvasPattern, opacity = 1): void {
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
  reserve({ x, y }: Point, size: number): void {
    if (this.shows({ x, y }, 0))
      this.lettering.reserved.push({ x: this.x(x) - size / 2, y: this.y(y) - size / 2, width: size, height: size })
  }

  /** Asks for text on a dark pill, at the point or at the first of the points that has room. `drawLabels` draws it. */
  label(
    at: Point | Point[],
    text: string | string[],
    { color = INK.light as string, offset = 0, insists = false } = {},
  ): void {
    const { width, height } = this.view
    const anchors = [at]
      .flat()
      .map(({ x, y }) => ({ x: this.x(x), y: this.y(y) }))
      .filter(({ x, y }) => x >= 0 && y >= 0 && x <= width && y <= height)
    const lines = [text].flat().filter((line) => line !== '')
    if (anchors.length > 0 && lines.length > 0) this.lettering.labels.push({ anchors, lines, color, offset, insists })
  }

  drawLabels(layers: readonly Lettering[]): void {
    const { context } = this
    context.font = `500 10.5px ${FONT}`
    for (const { label, box } of layOutLabels(layers, this.view, (text) => context.measureText(text).width)) {
      context.beginPath()
      context.roundRect(box.x, box.y, box.width, box.height, 4)
      this.fill(INK.dark)
      context.fillStyle = label.color
      label.lines.forEach((line, row) =>
        context.fillText(line, box.x + box.width / 2, box.y + 1.5 + (row + 0.5) * LINE_HEIGHT),
      )
    }
  }

  /** A bitmap with one pixel for each cell of the rectangle, its edges on whole device pixels so that no seam shows. */
  cells(image: CanvasImageSource, { x, y, width, height }: Rect): void {
    const [left, top] = [snap(this.x(x)), snap(this.y(y))]
    this.context.imageSmoothingEnabled = this.scale * devicePixelRatio < 1
    this.context.drawImage(image, left, top, snap(this.x(x + width)) - left, snap(this.y(y + height)) - top)
  }
}

/** A name cut to a length that a label can carry. */
export const shortName = (name: string): string => (name.length > 24 ? `${name.slice(0, 23)}…` : name)
