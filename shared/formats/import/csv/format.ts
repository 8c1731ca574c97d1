import type { ImportFormat } from '../format'
import { readCsv } from './read'

const TWO_NUMBERS = /\d"?[,;\t ]+"?-?\d/

export const csvFormat: ImportFormat = {
  name: 'CSV',
  extensions: ['csv', 'tsv'],
  sharedExtensions: ['txt'],
  hasPixels: false,
  hasGridPerLayer: false,
  isFromEditor: false,
  recognise: ({ text }) => (TWO_NUMBERS.test(text.slice(0, 4096)) ? 'perhaps' : 'no'),
  read: readCsv,
  references: () => [],
  open: null,
}
