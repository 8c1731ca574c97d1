import { decodeText } from '../../../model/file/decode'
import { InputError } from '../../../text/input-error'
import type { ImportFormat } from '../format'
import { asObject, type FileContent, type JsonObject } from '../reading/file-content'
import { pathsUnder } from '../reading/paths-under'
import { readTiled } from './read'
import { isXml, parseTiledText } from './xml'

const isMap = (json: JsonObject): boolean => json.type === 'map' || ('layers' in json && 'tilewidth' in json)
const isPartOfMap = (json: JsonObject): boolean => json.type === 'tileset' || json.type === 'template'

const parse = (content: FileContent): JsonObject =>
  isXml(content.text) ? asObject(parseTiledText(decodeText(content.bytes))) : content.readJson()

export const tiledFormat: ImportFormat = {
  name: 'Tiled',
  extensions: ['tmx', 'tmj'],
  sharedExtensions: ['json', 'xml'],
  hasPixels: true,
  hasGridPerLayer: false,
  isFromEditor: true,
  recognise: ({ text, json, extension }) => {
    if (isMap(json) || isPartOfMap(json)) return 'surely'
    if (isXml(text) && /<(map|tileset|template)[\s>]/.test(text.slice(0, 4096))) return 'surely'
    // Broken XML or JSON is told where it is broken, and is not taken for a grid of symbols.
    return extension === 'json' || /^\s*[<{[]/.test(text) ? 'perhaps' : 'no'
  },
  read: (reading) => {
    const json = parse(reading.content)
    if (isPartOfMap(json)) throw new InputError('import.notMap')
    if (!isMap(json)) throw new InputError('import.unknownFormat')
    return readTiled(reading, json)
  },
  references: (content) => pathsUnder(parse(content), /^(source|image|template)$/),
  open: null,
}
