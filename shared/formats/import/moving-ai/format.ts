import type { ImportFormat } from '../format'
import { symbolSource } from '../reading/symbol-source'
import { MOVING_AI_TERRAINS, readMovingAi, readMovingAiGrid } from './read'

const HEADER = /^\s*type[ \t]+\w+\s+(height|width)\s/i

export const movingAiFormat: ImportFormat = {
  name: 'Moving AI',
  extensions: [],
  sharedExtensions: ['map'],
  hasPixels: false,
  hasGridPerLayer: false,
  isFromEditor: false,
  recognise: ({ text }) => (HEADER.test(text) ? 'surely' : 'no'),
  read: (reading) => symbolSource(reading, readMovingAiGrid(reading.content.readText()), MOVING_AI_TERRAINS),
  references: () => [],
  open: readMovingAi,
}
