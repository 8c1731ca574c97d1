import { z } from 'zod'
import { id, name, record } from '../schema/parts'
import type { Field, Fields, Values } from './field'

export const mapFields = <Result>(fields: Fields, map: (field: Field, key: string) => Result): Record<string, Result> =>
  Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, map(field, key)]))

export type ShapeOf<F extends Fields> = { -readonly [Key in keyof F]: F[Key]['schema'] }
export type SchemaOf<F extends Fields> = z.ZodObject<ShapeOf<F>>

export const shapeOf = <F extends Fields>(fields: F): ShapeOf<F> =>
  mapFields(fields, (field) => field.schema) as ShapeOf<F>

export const schemaOf = <F extends Fields>(fields: F): SchemaOf<F> => record(shapeOf(fields))

/** What every item of a level has beside its fields. */
export const IDENTITY = { id, name }

/** Declarations by type, such as those of a scenario's events. */
type Variants = Record<string, { fields: Fields }>
type VariantSchemas<All extends Variants> = {
  [Type in keyof All & string]: z.ZodObject<{ type: z.ZodLiteral<Type> } & ShapeOf<All[Type]['fields']>>
}
export type VariantSchema<All extends Variants> = VariantSchemas<All>[keyof All & string]

/** A value of any of the types, which its `type` tells apart. */
export function variantSchemaOf<All extends Variants>(
  all: All,
): z.ZodType<z.output<VariantSchema<All>>, z.input<VariantSchema<All>>> {
  const [first, ...rest] = Object.entries(all).map(([type, { fields }]) =>
    record({ type: z.literal(type), ...shapeOf(fields) }),
  )
  const union: z.ZodType = z.discriminatedUnion('type', [first, ...rest])
  return union as ReturnType<typeof variantSchemaOf<All>>
}

export const fieldsByType =
  (all: Variants) =>
  ({ type }: Values): Fields =>
    all[String(type)].fields
