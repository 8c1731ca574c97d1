import type { Cell } from '../grid/cell'
import { InputError } from '../text/input-error'

export interface Query {
  from: Cell
  to: Cell
  /** The length or cost that the file gives. */
  length: number
}

/** Reads a Moving AI scenario file. Its fields are counted from the end, as a map's name may hold spaces. */
export function readQueries(text: string): Query[] {
  return text.split('\n').flatMap((line, index): Query[] => {
    if (/^\s*(version\b.*)?$/i.test(line)) return []
    const fields = line.trim().split(/\s+/)
    const numbers = fields.slice(-5).map(Number)
    const [fromX, fromY, toX, toY, length] = numbers
    if (fields.length < 9 || !numbers.slice(0, 4).every(Number.isInteger) || Number.isNaN(length)) {
      throw new InputError('queries.badLine', { line: index + 1 })
    }
    return [{ from: [fromX, fromY], to: [toX, toY], length }]
  })
}
