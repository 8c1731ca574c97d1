import type { z } from 'zod'
import { byId, itemNamed } from '../model/level'
import type { Cell, Point } from './types'

// A game's programmer reads these, so they are plain English and need none of the editor's catalogues.

/** Validates a value, and names the first key that is wrong. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, place = ''): T {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const [{ path, message }] = result.error.issues
  const keys = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')
  throw new Error(`“${(place + keys).replace(/^\./, '')}” is wrong: ${message}`)
}

export function idOfNamed(
  table: ReadonlyMap<string, { id: string; name: string }>,
  name: string,
  noun: string,
): string {
  const found = itemNamed(table, String(name))
  if (found) return found.id
  const names = byId(table).map((item) => item.name)
  const advice = names.length > 0 ? `. Choose from: ${names.join(', ')}.` : ': the level has none.'
  throw new Error(`There is no ${noun} named “${name}”${advice}`)
}

export function parsed(text: string, noun: string): unknown {
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw new Error(`The ${noun} is not valid JSON. ${String(cause)}`, { cause })
  }
}

export function inRange(value: number, name: string, low: number, high: number): number {
  if (typeof value === 'number' && value >= low && value <= high) return value
  throw new RangeError(`“${name}” must be a number from ${low} to ${high}, and is ${String(value)}.`)
}

export function pointIn(point: Point): Point {
  const isNumber = (value: number): boolean => typeof value === 'number' && !Number.isNaN(value)
  if (!isNumber(point?.x) || !isNumber(point.y)) throw new RangeError('A position needs numbers for x and y')
  return point
}

/** The cell that holds the position. */
export function cellIn(cell: Cell): Cell {
  if (!Array.isArray(cell) || !Number.isFinite(cell[0]) || !Number.isFinite(cell[1]))
    throw new TypeError('A cell is a pair of numbers, [x, y].')
  return [Math.floor(cell[0]), Math.floor(cell[1])]
}
