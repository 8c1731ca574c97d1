import { OBJECT_COLORS } from '@shared/model/objects/colors'
import { STATES } from '@shared/model/trees/states'

// Drawn on the map, whose colours are the level's own, so these are the same in both themes.

export const INK = {
  dark: '#14171d',
  casing: 'rgba(14, 17, 23, 0.7)',
  light: '#ffffff',
  selection: '#ffffff',
  fault: '#ff5470',
  warning: '#ffc247',
  ...OBJECT_COLORS,
  cover: STATES.retreat.color,
  off: '#7c828e',
  acts: '#ffd166',
  actedOn: '#8ecdf5',
  probe: '#ffffff',
  smoke: '#dfe3ea',
  hazard: '#b5e048',
} as const

export const LAB_COLORS = { open: '#f0e442', closed: '#3f8cff', routes: ['#ffffff', '#f58fd0'] } as const
