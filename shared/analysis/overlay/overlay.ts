import type { Point } from '../../grid/cell'
import type { Message } from '../../text/message'

export type Rgb = readonly [red: number, green: number, blue: number]

export interface Tint {
  color: Rgb
  opacity: number
}

/** Positions are in cells. */
export type OverlayMark =
  | { type: 'line'; points: Point[]; color: Rgb; isDashed?: boolean }
  | { type: 'dot' | 'ring'; at: Point; color: Rgb; facing?: number; label?: Message }

export interface LegendKey {
  shape: 'area' | 'line' | 'dashes' | 'dot' | 'ring'
  color: Rgb
  label: Message
}

export interface LegendRamp {
  /** Evenly spaced. */
  colors: readonly Rgb[]
  /** `at` goes from 0 to 1 along the ramp. */
  labels: { at: number; label: Message }[]
}

/** What is laid over a map and what it means, said once for the canvas, the panel and the PNG. */
export interface Overlay {
  title: Message
  /** A value for each cell, and the tint of each value. */
  cells: { values: Uint8Array; tints: readonly Tint[] } | null
  marks: OverlayMark[]
  ramp: LegendRamp | null
  keys: LegendKey[]
}

export const CLEAR: Tint = { color: [0, 0, 0], opacity: 0 }

/** Over the cells that nobody can reach. */
export const OUTSIDE_TINT: Tint = { color: [14, 16, 21], opacity: 0.9 }

export function rgbOf(color: string): Rgb {
  const value = parseInt(color.slice(1), 16)
  return [value >> 16, (value >> 8) & 255, value & 255]
}

/** The colour at a place from 0 to 1 along a ramp. */
export function colorAlong(colors: readonly Rgb[], share: number): Rgb {
  const place = share * (colors.length - 1)
  const lower = Math.min(colors.length - 2, Math.floor(place))
  const mix = (channel: number): number =>
    Math.round(colors[lower][channel] + (colors[lower + 1][channel] - colors[lower][channel]) * (place - lower))
  return [mix(0), mix(1), mix(2)]
}

export const cssOf = (color: Rgb): string => `rgb(${color.join(' ')})`
