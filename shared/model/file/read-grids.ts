import { InputError } from '../../text/input-error'
import { message, type MessageKey, type Params } from '../../text/message'
import { TERRAIN_GRID } from '../level'
import { squaresOf } from './blocks'
import { BLOCK, type GridBlocks, type LevelFile } from './file-schema'

export const badValue = (path: string, key: MessageKey, params?: Params): InputError =>
  new InputError('file.badValue', { path, cause: message(key, params) })

function symbolsOf(file: LevelFile): Set<string> {
  const symbols = new Set<string>()
  for (const [index, { symbol }] of file.terrains.entries()) {
    if (symbols.has(symbol)) throw badValue(`terrains[${index}].symbol`, 'file.sameSymbol', { symbol })
    symbols.add(symbol)
  }
  return symbols
}

function readGrid(file: LevelFile, id: string, blocks: GridBlocks): Uint8Array {
  const cells = new Uint8Array(file.width * file.height)
  const symbols = symbolsOf(file)
  for (const { x, y, width, height } of squaresOf(file, BLOCK)) {
    const block = blocks[`${x},${y}`]
    for (let rowY = y; rowY < y + height; rowY++) {
      const row = block?.[`${x},${rowY}`]
      const wrong = (key: MessageKey, params?: Params): InputError =>
        badValue(`grids.${id}["${x},${y}"]["${x},${rowY}"]`, key, params)
      const start = rowY * file.width + x
      if (row === undefined) throw wrong('file.rowMissing')
      if (id === TERRAIN_GRID) {
        if (row.length !== width) throw wrong('file.rowLength', { cells: width })
        for (let column = 0; column < width; column++) {
          if (!symbols.has(row[column])) throw wrong('file.rowSymbol', { symbol: row[column] })
          cells[start + column] = row.charCodeAt(column)
        }
      } else {
        if (row.length > 2 * width) throw wrong('file.rowLength', { cells: width })
        if (!/^([0-9a-f]{2})*$/i.test(row)) throw wrong('file.rowHex')
        for (let digit = 0; digit < row.length; digit += 2)
          cells[start + digit / 2] = parseInt(row.slice(digit, digit + 2), 16)
      }
    }
    // A row or a block beyond the stated size would be lost by the next save.
    if (Object.keys(block).length > height) throw badValue(`grids.${id}["${x},${y}"]`, 'file.beyondSize')
  }
  const blockCount = Math.ceil(file.width / BLOCK) * Math.ceil(file.height / BLOCK)
  if (Object.keys(blocks).length > blockCount) throw badValue(`grids.${id}`, 'file.beyondSize')
  return cells
}

export function readGrids(file: LevelFile): Map<string, Uint8Array> {
  const ids = [TERRAIN_GRID, ...file.layers.map((layer) => layer.id)]
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index)
  if (repeated) throw badValue('layers', 'file.sameId', { id: repeated })
  const stray = Object.keys(file.grids).find((id) => !ids.includes(id))
  if (stray !== undefined) throw badValue(`grids.${stray}`, 'file.unknownId', { id: stray })
  return new Map(ids.map((id) => [id, readGrid(file, id, file.grids[id] ?? {})]))
}
