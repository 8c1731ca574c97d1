import type { Cell } from '../../grid/cell'
import {
  defaultOf,
  tagIn,
  valuesIn,
  type Field,
  type Fields,
  type ReferenceField,
  type ReferenceTarget,
  type Values,
} from './field'
import { isBinding, isPlaceWord, isWrappedPlace, type Binding } from './operand'

/** What becomes of each value of a type. Types that are left out stay as they are. */
export interface Rewrites {
  cell?(cell: Cell): Cell
  facing?(degrees: number): number
  /** Gives the id to keep, or null where the item is gone. */
  reference?(table: ReferenceTarget, id: string): string | null
  /** Gives what stands in the tag's place, or undefined to keep it. */
  tag?(use: TagUse): string | undefined
  /** Hears of each value, with its field and the item or entry that holds it. */
  visit?(field: Field, value: unknown, owner: Values, key: string): void
}

type Naming = Pick<ReferenceField, 'table' | 'none' | 'onDelete' | 'takesTag' | 'isPlace'>
export type TagUse = Pick<Naming, 'table' | 'isPlace'> & { tag: string }

const WRAPPED_PLACE: Naming = {
  table: 'zones',
  none: { value: '', label: 'common.none' },
  onDelete: 'clear',
  takesTag: true,
  isPlace: true,
}

const REMOVED = Symbol('removed')

function rewriteAmounts(amounts: Values, rewriteId: (id: string) => string | null): Values {
  const entries = Object.entries(amounts).map(([id, amount]) => ({ id, next: rewriteId(id), amount }))
  if (entries.every(({ id, next }) => id === next)) return amounts
  return Object.fromEntries(entries.flatMap(({ next, amount }) => (next === null ? [] : [[next, amount]])))
}

function rewriteReference(field: Naming, value: unknown, rewrites: Rewrites): unknown {
  const { table, isPlace } = field
  const tag = field.takesTag ? tagIn(String(value)) : undefined
  if (tag !== undefined) return rewrites.tag?.({ table, isPlace, tag }) ?? value
  if (!rewrites.reference || value === '' || (isPlace && isPlaceWord(value))) return value
  const id = rewrites.reference(table, String(value))
  if (id === null) return field.onDelete === 'clear' ? field.none?.value : REMOVED
  return id === String(value) ? value : id
}

/** Where its variable is gone, the field has its default again. */
function rewriteBinding(field: Field, binding: Binding, { reference }: Rewrites): unknown {
  if (!reference || !('variable' in binding)) return binding
  const variable = reference('variables', binding.variable)
  return variable === binding.variable ? binding : variable === null ? defaultOf(field) : { variable }
}

// The schema has checked each value against its descriptor, which is what the casts rest on.
function rewriteValue(field: Field, value: unknown, rewrites: Rewrites): unknown {
  if (isBinding(value) && ['number', 'flag', 'text', 'reference', 'operand'].includes(field.type))
    return rewriteBinding(field, value, rewrites)
  switch (field.type) {
    case 'cell':
      return rewrites.cell?.(value as Cell) ?? value
    case 'facing':
      return rewrites.facing?.(value as number) ?? value
    case 'reference':
      return rewriteReference(field, value, rewrites)
    case 'operand': {
      if (!isWrappedPlace(value)) return value
      const place = rewriteReference(WRAPPED_PLACE, value.place, rewrites)
      return place === value.place ? value : { place }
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
    rewrites.visit?.(fields[key], value, valuesIn(item), key)
    const next = rewriteValue(fields[key], value, rewrites)
    if (next === REMOVED) return null
    if (next !== value) result = { ...result, [key]: next }
    if (next === undefined) Reflect.deleteProperty(result, key)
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

export function tagsIn(fields: Fields, item: object): TagUse[] {
  const uses: TagUse[] = []
  rewrite(fields, item, { tag: (use) => void uses.push(use) })
  return uses
}

/** Every value of an item that is not null, however deep it lies. */
export function valuesWithin(
  fields: Fields,
  item: object,
): { field: Field; value: unknown; owner: Values; key: string }[] {
  const found: ReturnType<typeof valuesWithin> = []
  rewrite(fields, item, { visit: (field, value, owner, key) => void found.push({ field, value, owner, key }) })
  return found
}
