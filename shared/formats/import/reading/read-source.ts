import { decodeLooseText, decodeText } from '../../../model/file/decode'
import type { Terrain } from '../../../model/schema'
import { InputError } from '../../../text/input-error'
import { readCsv } from '../csv/read'
import { imageMime } from './image-header'
import { readLdtk } from '../ldtk/read'
import { isMovingAi, MOVING_AI_TERRAINS, readMovingAiGrid } from '../moving-ai/read'
import { readPng } from '../png/read'
import { Reading, ValueTable } from './reading'
import type { ReadChoices, Source, SourceFile } from '../source'
import type { SymbolGrid } from './symbol-grid'
import { readTextGrid, TEXT_TERRAINS } from '../text-map/read'
import { readTiled } from '../tiled/read'
import { parseTiledText } from '../tiled/xml'

/** For a file dialog. The content decides how a file is read. */
export const IMPORT_EXTENSIONS = ['tmx', 'tmj', 'json', 'xml', 'ldtk', 'ldtkl', 'png', 'csv', 'tsv', 'txt', 'map']

function readSymbols(
  reading: Reading,
  format: 'text' | 'movingAi',
  grid: SymbolGrid,
  terrains: ReadonlyMap<string, Terrain>,
): Source {
  const { width, height } = grid
  const table = new ValueTable((code) => {
    const key = String.fromCharCode(code)
    return { key, name: key, color: terrains.get(key)?.color, suggestion: terrains.get(key)?.id }
  })
  const cells = reading.newCells(grid)
  grid.codes.forEach((code, index) => (cells[index] = table.add(code)))
  const cell = { width: 1, height: 1 }
  reading.addCells({ kind: 'tiles', key: 'map', name: 'map', width, height, cell, cells, suggestion: 'terrain' }, table)
  return reading.finish({ format, width, height })
}

function readStructured(reading: Reading, choices: ReadChoices): Source {
  const parsed = parseTiledText(decodeText(reading.file.bytes))
  const json = (typeof parsed === 'object' && parsed !== null ? parsed : {}) as Record<string, unknown>
  if ('formatVersion' in json && 'grids' in json) throw new InputError('import.alreadyLevel')
  if (json.type === 'tileset' || json.type === 'template') throw new InputError('import.notMap')
  if (json.type === 'map' || ('layers' in json && 'tilewidth' in json)) return readTiled(reading, json)
  if ('levels' in json || 'worlds' in json || 'layerInstances' in json) return readLdtk(reading, json, choices)
  throw new InputError('import.unknownFormat')
}

function readByContent(reading: Reading, choices: ReadChoices): Source {
  const { name, bytes } = reading.file
  if (imageMime(bytes) === 'image/png' || (bytes.length > 0 && /\.png$/i.test(name))) return readPng(reading, choices)
  const text = decodeLooseText(bytes)
  if (text.trim() === '') throw new InputError('file.empty')
  if (/\.[ct]sv$/i.test(name)) return readCsv(reading, text)
  if (/^\s*[<{[]/.test(text) || /\.(tm[xj]|json|ldtkl?)$/i.test(name)) return readStructured(reading, choices)
  if (isMovingAi(text)) return readSymbols(reading, 'movingAi', readMovingAiGrid(text), MOVING_AI_TERRAINS)
  if (/\d"?[,;\t ]+"?-?\d/.test(text.slice(0, 4096))) return readCsv(reading, text)
  return readSymbols(reading, 'text', readTextGrid(text), TEXT_TERRAINS)
}

/** The first step of an import: what is in the file, whatever its format. */
export function readSource(file: SourceFile, choices: ReadChoices = {}): Source {
  const source = readByContent(new Reading(file), choices)
  if (choices.level && source.levels.length === 0) throw new InputError('import.oneLevel', { name: choices.level })
  return source
}
