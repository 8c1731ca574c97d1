import type { Field, Fields, Values } from '../model/fields/field'

// Undoes `formats/export/fields.ts`. It checks nothing: what is wrong is passed on, for the item's schema to refuse.

const isRecord = (value: unknown): value is Values => typeof value === 'object' && value !== null
const cellOf = (point: unknown): unknown => (isRecord(point) ? [point.x, point.y] : point)

function readField(field: Field, key: string, exported: Values): unknown {
  const value = exported[key]
  switch (field.type) {
    case 'cell':
      return cellOf(key !== 'cell' && isRecord(value) ? value.cell : value)
    case 'facing':
      return exported.hasFacing === false ? null : value
    case 'reference':
      return value === '' ? field.none?.value : value
    case 'amounts': {
      const [idKey, amountKey] = field.entryKeys
      const isList = Array.isArray(value) && value.every(isRecord)
      return isList ? Object.fromEntries(value.map((entry) => [entry[idKey], entry[amountKey]])) : value
    }
    case 'group':
    case 'list': {
      const isKnown = ({ type }: Values): boolean => !field.variants || Object.hasOwn(field.variants, String(type))
      const read = (entry: unknown): unknown =>
        isRecord(entry) && isKnown(entry) ? readFields(field.fieldsOf(entry), entry) : entry
      return Array.isArray(value) ? value.map(read) : read(value)
    }
    default:
      return value
  }
}

/** A field that an older export lacks is left undefined, and so gets its default. */
export const readFields = (fields: Fields, exported: Values): Values => ({
  ...exported,
  ...Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, readField(field, key, exported)])),
})
