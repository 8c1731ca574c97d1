import type { Size } from '../../../grid/cell'
import { refuseConflictMarkers } from '../../../model/file/text'
import { LIMITS } from '../../../model/limits'
import { InputError } from '../../../text/input-error'
import { oversize } from './oversize'

export interface Line {
  /** From 1, as an editor shows it. */
  number: number
  text: string
}

/** The lines that hold something, without the space around them. It is lazy, so a huge file can be refused early. */
export function* filledLines(text: string): Generator<Line> {
  refuseConflictMarkers(text)
  let number = 1
  for (const [line] of text.matchAll(/[^\r\n]+|\r\n?|\n/g)) {
    if (line[0] === '\r' || line[0] === '\n') number++
    else if (line.trim() !== '') yield { number, text: line.trim() }
  }
}

export interface SymbolGrid extends Size {
  /** The character code of each cell, row by row. */
  codes: Uint8Array
}

/** Rows of one character a cell. Each must be as long as the first, and hold only the allowed symbols. */
export function readSymbolGrid(lines: IterableIterator<Line>, allowed: string): SymbolGrid {
  const rows: string[] = []
  const isAllowed = new Set(allowed)
  for (const { number: line, text } of lines) {
    const width = (rows[0] ?? text).length
    if (width > LIMITS.side || rows.length === LIMITS.side) throw oversize(width, rows.length + 1, lines)
    const symbols = [...text.slice(0, LIMITS.side)]
    const column = symbols.findIndex((symbol) => !isAllowed.has(symbol))
    if (column >= 0) {
      const known = [...allowed].join(' ')
      throw new InputError('import.badSymbol', { line, column: column + 1, symbol: symbols[column], known })
    }
    if (rows.length > 0 && text.length !== rows[0].length) {
      throw new InputError('import.raggedRow', { line, cells: text.length, expected: rows[0].length })
    }
    rows.push(text)
  }
  if (rows.length === 0) throw new InputError('import.noRows')
  return { width: rows[0].length, height: rows.length, codes: new TextEncoder().encode(rows.join('')) }
}
