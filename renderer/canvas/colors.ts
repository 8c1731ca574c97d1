import type { NpcStateKind } from '@shared/model/schema'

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

export const LAB_COLORS = { open: '#f0e442', closed: '#3f8cff', routes: ['#ffffff', '#f58fd0'] } as const
