import type { z } from 'zod'
import type { Rect } from '../../grid/cell'
import type { Fields, ValuesOf } from '../fields/field'
import { IDENTITY, shapeOf, type ShapeOf } from '../fields/schema'
import { properties, record } from '../schema/parts'

const PLACED = { ...IDENTITY, properties }

/** What a kind says beyond its fields. Its `cell` fields pin an object down, unless it has an `area`. */
export interface ObjectRules<Item> {
  /** Stands for the kind in a level's file. */
  name: string
  /** For a kind that covers a rectangle. */
  area?: {
    of(item: Item): Rect
    from(rect: Rect): Partial<Item>
    /** While it covers one cell, it counts as standing on that cell. */
    isPointAtFirst?: boolean
  }
  /** Of the objects that give the same answer, a level has one. */
  uniqueBy?(item: Item): string
}

export interface ObjectKind<F extends Fields> extends ObjectRules<ValuesOf<F>> {
  fields: F
  schema: z.ZodObject<typeof PLACED & ShapeOf<F>>
}

/** Declares a kind of thing that stands on the map. Each also has an id, a name and custom properties. */
export const objectKind = <F extends Fields>(fields: F, rules: ObjectRules<ValuesOf<F>>): ObjectKind<F> => ({
  ...rules,
  fields,
  schema: record({ ...PLACED, ...shapeOf(fields) }),
})
