import type { Cell } from '../../grid/cell'
import { tagIn, valuesIn, type Field, type Fields, type ReferenceTarget, type Values } from './field'

/** What becomes of each value of a type. Types that are left out stay as they are. */
export interface Rewrites {
  cell?(cell: Cell): Cell
  facing?(degrees: number): number
  /** Gives the id to keep, or null where the item is gone. */
  reference?(table: ReferenceTarget, id: string): string | null
  /** Gives what stands in the tag's place, or undefined to keep it. */
  tag?(table: ReferenceTarget, tag: string): string | undefined
}

const REMOVED = Symbol('removed')

function rewriteAmounts(amounts: Values, rewriteId: (id: string) => string | null): Values {
  const entries = Object.entries(amounts).map(([id, amount]) => ({ id, next: rewriteId(id), amount }))
  if (entries.every(({ id, next }) => id === next)) return amounts
  return Object.fromEntries(entries.flatMap(({ next, amount }) => (next === null ? [] : [[next, amount]])))
}

// The schema has checked each value against its descriptor, which is what the casts rest on.
function rewriteValue(field: Field, value: unknown, rewrites: Rewrites): unknown {
  switch (field.type) {
    case 'cell':
      return rewrites.cell?.(value as Cell) ?? value
    case 'facing':
      return rewrites.facing?.(value as number) ?? value
    case 'reference': {
      const tag = field.takesTag ? tagIn(String(value)) : undefined
      if (tag !== undefined) return rewrites.tag?.(field.table, tag) ?? value
      if (!rewrites.reference || value === '') return value
      const id = rewrites.reference(field.table, String(value))
      if (id === null) return field.onDelete === 'clear' ? field.none?.value : REMOVED
      return id === String(value) ? value : id
    }
    case 'amounts': {
      const { reference } = rewrites
      return reference ? rewriteAmounts(value as Values, (id) => reference(field.table, id)) : value
    }
    case 'group':
      return rewriteOrRemove(field.fieldsOf(value as Values), value as Values, rewrites) ?? REMOVED
    case 'list': {
      const entries = value as Values[]
      const next = entries.map((entry) => rewriteOrRemove(field.fieldsOf(entry), entry, rewrites))
      return next.every((entry, index) => entry === entries[index]) ? entries : next.filter((entry) => entry !== null)
    }
    default:
      return value
  }
}

/** The very same item when nothing in it changes, and null when it needs something that is gone. */
export function rewriteOrRemove<T extends object>(fields: Fields, item: T, rewrites: Rewrites): T | null {
  let result = item
  for (const key in fields) {
    const value = valuesIn(item)[key]
    if (value === null || value === undefined) continue
    const next = rewriteValue(fields[key], value, rewrites)
    if (next === REMOVED) return null
    if (next !== value) result = { ...result, [key]: next }
  }
  return result
}

/** For rewrites that take nothing away. */
export const rewrite = <T extends object>(fields: Fields, item: T, rewrites: Rewrites): T =>
  rewriteOrRemove(fields, item, rewrites) ?? item

/** The cells of an item, in the order of its fields. */
export function cellsIn(fields: Fields, item: object): Cell[] {
  const cells: Cell[] = []
  rewrite(fields, item, { cell: (cell) => (cells.push(cell), cell) })
  return cells
}

export interface Reference {
  table: ReferenceTarget
  id: string
}

export function referencesIn(fields: Fields, item: object): Reference[] {
  const references: Reference[] = []
  rewrite(fields, item, { reference: (table, id) => (references.push({ table, id }), id) })
  return references
}

export function tagsIn(fields: Fields, item: object): string[] {
  const tags = new Set<string>()
  rewrite(fields, item, { tag: (_, tag) => void tags.add(tag) })
  return [...tags]
}
