import { InputError } from '../../../text/input-error'
import type { ImportFormat } from '../format'
import type { JsonObject } from '../reading/file-content'
import { pathsUnder } from '../reading/paths-under'
import { ldtkLevels, readLdtk } from './read'

const isLdtk = (json: JsonObject): boolean => 'levels' in json || 'worlds' in json || 'layerInstances' in json

export const ldtkFormat: ImportFormat = {
  name: 'LDtk',
  extensions: ['ldtk', 'ldtkl'],
  sharedExtensions: ['json'],
  hasPixels: true,
  hasGridPerLayer: true,
  isFromEditor: true,
  recognise: ({ json }) => (isLdtk(json) ? 'surely' : 'no'),
  read: (reading, choices) => {
    const json = reading.content.readJson()
    if (!isLdtk(json)) throw new InputError('import.unknownFormat')
    return readLdtk(reading, json, choices)
  },
  levels: (content) => ldtkLevels(content.readJson()),
  references: ({ json }) => pathsUnder(json, /relPath$/i),
  open: null,
}
