import type { z } from 'zod'
import { byId, itemNamed } from '../model/level'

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
  const found = itemNamed(table, name)
  if (found) return found.id
  const names = byId(table).map((item) => item.name)
  const advice = names.length > 0 ? `. Choose from: ${names.join(', ')}.` : ': the level has none.'
  throw new Error(`There is no ${noun} named “${name}”${advice}`)
}
