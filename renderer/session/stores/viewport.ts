import { clamp, type Point, type Rect, type Size } from '@shared/grid/cell'
import { overlap, wholeMap } from '@shared/grid/mask'
import { createStore } from 'zustand/vanilla'
import { currentLevel, documentStore } from './document'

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

export const viewportStore = createStore<Viewport>(() => ({
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  scale: NATURAL_SCALE,
  isFitted: true,
}))
export const viewport = (): Viewport => viewportStore.getState()

export function toMap(pixel: Point): Point {
  const { x, y, scale } = viewport()
  return { x: (pixel.x - x) / scale, y: (pixel.y - y) / scale }
}

export const viewCentre = (): Point => toMap({ x: viewport().width / 2, y: viewport().height / 2 })

/** The cells in view, with a margin, cut to the map. */
export function visibleCells(margin = 0): Rect {
  const { width, height, scale } = viewport()
  const corner = toMap({ x: 0, y: 0 })
  const size = { width: Math.ceil(width / scale) + 1 + 2 * margin, height: Math.ceil(height / scale) + 1 + 2 * margin }
  return overlap(
    { x: Math.floor(corner.x) - margin, y: Math.floor(corner.y) - margin, ...size },
    wholeMap(currentLevel()),
  )
}

/** Puts a point of the map in the middle. Part of the map always stays in view, so that it cannot be lost. */
export function centreOn(point: Point, scale = viewport().scale, isFitted = false): void {
  const { width, height } = viewport()
  const level = currentLevel()
  const slack = { x: (0.4 * width) / scale, y: (0.4 * height) / scale }
  const x = width / 2 - clamp(point.x, -slack.x, level.width + slack.x) * scale
  const y = height / 2 - clamp(point.y, -slack.y, level.height + slack.y) * scale
  viewportStore.setState({ x, y, scale, isFitted })
}

export function panBy(dx: number, dy: number): void {
  const [{ x, y }, { scale }] = [viewCentre(), viewport()]
  centreOn({ x: x - dx / scale, y: y - dy / scale })
}

/** Zooms so that what lies under the pixel stays there. */
export function zoomBy(factor: number, pixel?: Point): void {
  const [centre, fixed] = [viewCentre(), pixel ? toMap(pixel) : viewCentre()]
  const scale = clamp(viewport().scale * factor, LEAST_SCALE, MOST_SCALE)
  const shrink = viewport().scale / scale
  centreOn({ x: fixed.x + (centre.x - fixed.x) * shrink, y: fixed.y + (centre.y - fixed.y) * shrink }, scale)
}

export function fitLevel(): void {
  const [{ width, height }, level] = [viewport(), currentLevel()]
  const scale = Math.min((width - 2 * FIT_MARGIN) / level.width, (height - 2 * FIT_MARGIN) / level.height)
  centreOn({ x: level.width / 2, y: level.height / 2 }, clamp(scale, LEAST_SCALE, MOST_FIT_SCALE), true)
}

/** Brings a point into view, near enough to make out. */
export const reveal = (point: Point): void => centreOn(point, Math.max(viewport().scale, NATURAL_SCALE / 2))

export function resizeViewport({ width, height }: Size): void {
  viewportStore.setState({ width, height })
  if (viewport().isFitted) fitLevel()
}

documentStore.subscribe(({ level }, previous) => {
  if (level.width !== previous.level.width || level.height !== previous.level.height) fitLevel()
})
