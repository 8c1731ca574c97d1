import { clamp, type Point, type Rect, type Size } from '@shared/grid/cell'
import { overlap, wholeMap } from '@shared/grid/mask'
import type { DocumentStore } from './document'
import { Store } from './store'

/** Pixels a cell at 100 %. */
export const NATURAL_SCALE = 24
const [LEAST_SCALE, MOST_SCALE] = [0.1, 128]
const FIT_MARGIN = 20
const MOST_FIT_SCALE = 48

/** The canvas's size, and where the map's top left corner lies on it, in CSS pixels. */
export interface Viewport extends Rect {
  /** Pixels a cell. */
  scale: number
  /** Until the user pans or zooms, the map is kept fitted as the canvas changes size. */
  isFitted: boolean
}

export class ViewportStore extends Store<Viewport> {
  constructor(private readonly document: DocumentStore) {
    super({ x: 0, y: 0, width: 0, height: 0, scale: NATURAL_SCALE, isFitted: true })
  }

  get scale(): number {
    return this.state.scale
  }

  toMap(pixel: Point): Point {
    const { x, y, scale } = this.state
    return { x: (pixel.x - x) / scale, y: (pixel.y - y) / scale }
  }

  centre(): Point {
    return this.toMap({ x: this.state.width / 2, y: this.state.height / 2 })
  }

  /** The cells in view, with a margin, cut to the map. */
  visibleCells(margin = 0): Rect {
    const { width, height, scale } = this.state
    const corner = this.toMap({ x: 0, y: 0 })
    const size = {
      width: Math.ceil(width / scale) + 1 + 2 * margin,
      height: Math.ceil(height / scale) + 1 + 2 * margin,
    }
    return overlap(
      { x: Math.floor(corner.x) - margin, y: Math.floor(corner.y) - margin, ...size },
      wholeMap(this.document.level),
    )
  }

  /** Puts a point of the map in the middle. Part of the map always stays in view, so that it cannot be lost. */
  centreOn(point: Point, scale = this.scale, isFitted = false): void {
    const [{ width, height }, { level }] = [this.state, this.document]
    const slack = { x: (0.4 * width) / scale, y: (0.4 * height) / scale }
    const x = width / 2 - clamp(point.x, -slack.x, level.width + slack.x) * scale
    const y = height / 2 - clamp(point.y, -slack.y, level.height + slack.y) * scale
    this.setState({ x, y, scale, isFitted })
  }

  panBy(dx: number, dy: number): void {
    const { x, y } = this.centre()
    this.centreOn({ x: x - dx / this.scale, y: y - dy / this.scale })
  }

  /** Zooms so that what lies under the pixel stays there. */
  zoomBy(factor: number, pixel?: Point): void {
    const centre = this.centre()
    const fixed = pixel ? this.toMap(pixel) : centre
    const scale = clamp(this.scale * factor, LEAST_SCALE, MOST_SCALE)
    const shrink = this.scale / scale
    this.centreOn({ x: fixed.x + (centre.x - fixed.x) * shrink, y: fixed.y + (centre.y - fixed.y) * shrink }, scale)
  }

  fitLevel(): void {
    const [{ width, height }, { level }] = [this.state, this.document]
    const scale = Math.min((width - 2 * FIT_MARGIN) / level.width, (height - 2 * FIT_MARGIN) / level.height)
    this.centreOn({ x: level.width / 2, y: level.height / 2 }, clamp(scale, LEAST_SCALE, MOST_FIT_SCALE), true)
  }

  /** Brings a point into view, near enough to make out. */
  reveal(point: Point): void {
    this.centreOn(point, Math.max(this.scale, NATURAL_SCALE / 2))
  }

  resize({ width, height }: Size): void {
    this.setState({ width, height })
    if (this.state.isFitted) this.fitLevel()
  }
}
