import { z } from 'zod'
import type { Fields } from '../fields/field'
import { IDENTITY, shapeOf, type ShapeOf } from '../fields/schema'
import { record } from '../schema/parts'

const ORDERED = { ...IDENTITY, order: z.int().default(0) }

/** A kind of item that stands nowhere on the map. `Base` is what it has beside its fields. */
export interface DefinitionKind<F extends Fields, Base extends z.ZodRawShape> {
  fields: F
  schema: z.ZodObject<Base & ShapeOf<F>>
}

export const definition = <F extends Fields>(fields: F): DefinitionKind<F, typeof IDENTITY> => ({
  fields,
  schema: record({ ...IDENTITY, ...shapeOf(fields) }),
})

/** One whose place in its list the designer chooses. */
export const orderedDefinition = <F extends Fields>(fields: F): DefinitionKind<F, typeof ORDERED> => ({
  fields,
  schema: record({ ...ORDERED, ...shapeOf(fields) }),
})
