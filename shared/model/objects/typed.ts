import { z } from 'zod'
import * as field from '../fields/declare'
import type { Described, Fields, ReferenceTarget } from '../fields/field'

interface TypedFields<Key extends string> {
  typeId: ReturnType<typeof field.optionalReference>
  overrides: { type: 'custom' } & Described<z.ZodDefault<z.ZodArray<z.ZodType<Key, Key>>>>
}

/** What links an object to its type. With no type, every trait is its own. `overrides` are those that do not follow it. */
export function typedFields<F extends Fields>(types: ReferenceTarget, traits: F): TypedFields<keyof F & string> {
  const key: z.ZodType<keyof F & string, keyof F & string> = z.literal(Object.keys(traits) as (keyof F & string)[])
  return {
    typeId: field.optionalReference('field.type', types, 'common.none'),
    overrides: {
      ...field.custom(
        'field.type',
        z.array(key).default(() => []),
      ),
      isInternal: true,
    },
  }
}
