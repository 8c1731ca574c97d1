import type { NpcStateKind } from '@shared/level/schema'

// Drawn on the map, whose colours are the level's own, so these are the same in both themes.

export interface StateStyle {
  color: string
  /** Backs the colour for those who cannot tell it apart. */
  dash: number[]
  glyph: string
}

const other: StateStyle = { color: '#c9b8f5', dash: [10, 3, 2, 3], glyph: '' }

/** After the Okabe–Ito palette. */
export const STATE_STYLES: Record<NpcStateKind, StateStyle> = {
  patrol: { color: '#56b4e9', dash: [], glyph: '' },
  investigate: { color: '#f0e442', dash: [2, 5], glyph: '?' },
  chase: { color: '#ff7a3d', dash: [11, 5], glyph: '!' },
  retreat: { color: '#1fd1a0', dash: [5, 5], glyph: '«' },
  heal: { color: '#1fd1a0', dash: [5, 5], glyph: '+' },
  moveTo: other,
  lookAround: { ...other, glyph: '↔' },
  wait: { ...other, glyph: '…' },
  idle: { color: '#c3c9d4', dash: [], glyph: '' },
  down: { color: '#7c828e', dash: [], glyph: '×' },
}

export const INK = {
  dark: '#14171d',
  casing: 'rgba(14, 17, 23, 0.7)',
  light: '#ffffff',
  selection: '#ffffff',
  fault: '#ff5470',
  warning: '#ffc247',
  player: '#f58fd0',
  cover: STATE_STYLES.retreat.color,
  door: '#e0a95e',
  link: '#b79cff',
  probe: '#ffffff',
  smoke: '#dfe3ea',
  hazard: '#b5e048',
} as const

export function rgbOf(color: string): [red: number, green: number, blue: number] {
  const value = parseInt(color.slice(1), 16)
  return [value >> 16, (value >> 8) & 255, value & 255]
}

const RAMP = ['#2c3e70', '#2a7f8e', '#5bbf6b', '#f1e14c', '#f08a35', '#d63b3b'].map(rgbOf)

/** From cheap (1) to dear (255), on a logarithmic scale, as most costs are small. */
export function costColor(cost: number): [red: number, green: number, blue: number] {
  if (cost === 0) return rgbOf(INK.dark)
  const place = (Math.log(cost) / Math.log(255)) * (RAMP.length - 1)
  const lower = Math.min(RAMP.length - 2, Math.floor(place))
  const mix = (channel: number): number =>
    Math.round(RAMP[lower][channel] + (RAMP[lower + 1][channel] - RAMP[lower][channel]) * (place - lower))
  return [mix(0), mix(1), mix(2)]
}

export const LAB_COLORS = { open: '#f0e442', closed: '#3f8cff', routes: ['#ffffff', '#f58fd0'] } as const
