import type { ImportFormat } from '../format'
import { symbolSource } from '../reading/symbol-source'
import { readTextGrid, readTextMap, TEXT_TERRAINS } from './read'

export const textMapFormat: ImportFormat = {
  name: 'Text map',
  extensions: [],
  sharedExtensions: ['txt'],
  hasPixels: false,
  hasGridPerLayer: false,
  isFromEditor: false,
  recognise: ({ text }) => (text === '' ? 'no' : 'perhaps'),
  read: (reading) => symbolSource(reading, readTextGrid(reading.content.readText()), TEXT_TERRAINS),
  references: () => [],
  open: readTextMap,
}
