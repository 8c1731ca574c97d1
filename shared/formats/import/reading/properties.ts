import { namesIn, type Field, type Fields, type ValuesOf } from '../../../model/fields/field'
import { propertySchema, type Property } from '../../../model/schema'

/** A custom property from a source's loosely typed value. What has no type of its own here is kept as JSON text. */
export function toProperty(fullName: string, type: string, value: unknown): Property {
  const name = fullName.slice(0, 200)
  const text = typeof value === 'string' ? value : JSON.stringify(value ?? null)
  const candidates = [
    type === 'color' && { type, value: text.replace(/^#[\da-f]{2}(?=[\da-f]{6}$)/i, '#').toLowerCase() },
    type === 'bool' && { type, value: text === 'true' || text === '1' },
    (type === 'int' || type === 'object') && text !== '' && { type: 'int', value: Number(text) },
    (type === 'int' || type === 'float') && text !== '' && { type: 'float', value: Number(text) },
    typeof value === 'boolean' && { type: 'bool', value },
    typeof value === 'number' && { type: 'float', value },
  ]
  for (const candidate of candidates) {
    const parsed = candidate && propertySchema.safeParse({ name, ...candidate }).data
    if (parsed) return parsed
  }
  return { name, type: 'string', value: text }
}

interface Validator<T> {
  safeParse(value: unknown): { data?: T }
}

/** An object's place gives its cells, and only the level can tell what a name refers to. */
const isPlainValue = ({ type, isInternal, isNew }: Field): boolean =>
  !isInternal && !isNew && !['names', 'cell', 'reference', 'amounts', 'group', 'list'].includes(type)

export const foldName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '')

/** Hands out the properties that mean something to Picket, and keeps the rest. */
export class PropertyBag {
  readonly rest: Property[]

  constructor(
    properties: readonly Property[],
    private readonly onInvalid: (property: Property) => void = () => {},
  ) {
    this.rest = [...properties]
  }

  /** People type numbers and booleans into text properties, so each reading of the value is tried. */
  take<T>(name: string, schema: Validator<T>): T | undefined {
    const exact = this.rest.findIndex((property) => property.name === name)
    const index = exact >= 0 ? exact : this.rest.findIndex((property) => foldName(property.name) === foldName(name))
    if (index < 0) return undefined
    const { value } = this.rest[index]
    const text = String(value).trim().toLowerCase()
    const number = text === '' || typeof value === 'boolean' ? NaN : Number(text)
    const readings: unknown[] = [value, number, Math.round(number)]
    if (/^facing/.test(name)) readings.push(((Math.round(number) % 360) + 360) % 360)
    if (['true', 'false', '1', '0'].includes(text)) readings.push(text === 'true' || text === '1')
    const taken = readings.map((reading) => schema.safeParse(reading).data).find((data) => data !== undefined)
    if (taken === undefined) this.onInvalid(this.rest[index])
    else this.rest.splice(index, 1)
    return taken
  }

  takeWhere(isWanted: (property: Property) => boolean): Property[] {
    const taken = this.rest.filter(isWanted)
    for (const property of taken) this.rest.splice(this.rest.indexOf(property), 1)
    return taken
  }

  /** Takes each property that is named as one of the fields. */
  takeFields<F extends Fields>(fields: F): Partial<ValuesOf<F>> {
    const plain = Object.entries(fields).filter(([, field]) => isPlainValue(field))
    const entries = plain.map(([key, field]) => [key, this.take(key, field.schema)])
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
  }

  /** The fields that came after the first release. Until then such a property was a custom one, so it stays one too. */
  readAdded<F extends Fields>(fields: F, leftOut: string[] = []): Partial<ValuesOf<F>> {
    const added = Object.entries(fields).filter(
      ([key, field]) => (field.isNew || field.type === 'names') && !leftOut.includes(key),
    )
    const entries = added.map(([key, field]) => {
      const value = this.rest.find(({ name }) => name === key)?.value
      return [
        key,
        value === undefined
          ? value
          : field.schema.safeParse(field.type === 'names' ? namesIn(String(value)) : value).data,
      ]
    })
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
  }

  /** Takes each of the keys that is present and that its schema accepts. */
  takeAll<Shape extends Record<Key, Validator<unknown>>, Key extends string>(
    shape: Shape,
    keys: readonly Key[],
  ): { [Name in Key]?: Shape[Name] extends Validator<infer T> ? T : never } {
    const entries = keys.map((key) => [key, this.take(key, shape[key])])
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
  }
}
