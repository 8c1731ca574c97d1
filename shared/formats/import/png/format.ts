import type { ImportFormat } from '../format'
import { imageMime } from '../reading/image-header'
import { readPng } from './read'

export const pngFormat: ImportFormat = {
  name: 'PNG',
  extensions: ['png'],
  sharedExtensions: [],
  hasPixels: true,
  hasGridPerLayer: false,
  isFromEditor: false,
  recognise: ({ bytes }) => (imageMime(bytes) === 'image/png' ? 'surely' : 'no'),
  read: readPng,
  references: () => [],
  open: null,
}
