import { z } from 'zod'
import type { Cell } from '../../grid/cell'
import { valuesIn, type Field, type Fields, type Values } from '../../model/fields/field'
import { profileOf, type Level } from '../../model/level'
import { degrees, id } from '../../model/schema/parts'
import { headingIn, placeIn, type TargetSpace } from './target-space'
import type { Operand } from '../../model/fields/operand'

// How each type of field is exported, and the schema of the result. `runtime/read-fields.ts` reads it back.
// There are no nulls, tuples or maps, which Unity's JsonUtility cannot read.

const publicFields = (fields: Fields): [string, Field][] =>
  Object.entries(fields).filter(([, field]) => !field.isInternal)

const isOperand = (field: Field): boolean => field.type === 'operand' || field.mayBind === true

/** A game need not know which profile is the default. */
export const exportedId = (level: Level, table: string, value: string | null): string =>
  table === 'profiles' ? profileOf(level, value).id : (value ?? '')

function exportField(level: Level, space: TargetSpace, field: Field, key: string, value: unknown): Values {
  const nested = (entry: Values, fields: Fields): Values => exportFields(level, space, fields, entry)
  if (isOperand(field)) return { [key]: space.operand?.(value as Operand) ?? value }
  switch (field.type) {
    case 'cell':
      return key === 'cell' ? placeIn(space, value as Cell) : { [key]: placeIn(space, value as Cell) }
    case 'facing':
      return { ...(field.isOptional && { hasFacing: value !== null }), ...headingIn(space, Number(value)) }
    case 'reference':
      return { [key]: exportedId(level, field.table, value as string | null) }
    case 'amounts': {
      const [idKey, amountKey] = field.entryKeys
      const entries = Object.entries(value as Values).sort(([a], [b]) => (a < b ? -1 : 1))
      return { [key]: entries.map(([itemId, amount]) => ({ [idKey]: itemId, [amountKey]: amount })) }
    }
    case 'group':
      return { [key]: nested(value as Values, field.fieldsOf(value as Values)) }
    case 'list':
      return {
        [key]: (value as Values[]).map((entry) => ({
          ...(field.variants && { type: entry.type }),
          ...nested(entry, field.fieldsOf(entry)),
        })),
      }
    default:
      return { [key]: value }
  }
}

/** Goes by the descriptors, which fixes the order of the keys and leaves out any that this version does not know. */
export const exportFields = (level: Level, space: TargetSpace, fields: Fields, item: object): Values =>
  Object.assign(
    {},
    ...publicFields(fields).map(([key, field]) => exportField(level, space, field, key, valuesIn(item)[key])),
  )

export const cellSchema = z.object({ x: z.int(), y: z.int() })
const idOrTag = z.string().describe('An id, or `#` and a tag. Where it may be empty, that means whoever set it off.')
export const optionalId = z.string().describe('An id, or empty for none.')

/** The schemas that differ from target to target. */
export interface TargetShapes {
  world: z.ZodType
  operand: z.ZodType
}

function shapeOfField(field: Field, key: string, shapes: TargetShapes): z.ZodRawShape {
  const { world } = shapes
  if (isOperand(field)) return { [key]: shapes.operand }
  switch (field.type) {
    case 'cell':
      return key === 'cell' ? { cell: cellSchema, world } : { [key]: z.object({ cell: cellSchema, world }) }
    case 'facing': {
      const direction = world.describe('The facing as a unit vector in the world.')
      return { ...(field.isOptional && { hasFacing: z.boolean() }), facing: degrees, direction }
    }
    case 'reference':
      return { [key]: field.takesTag ? idOrTag : field.none && field.table !== 'profiles' ? optionalId : id }
    case 'amounts': {
      const [idKey, amountKey] = field.entryKeys
      const amount = (field.whole ? z.int() : z.number()).min(field.min).max(field.max)
      return { [key]: z.array(z.object({ [idKey]: id, [amountKey]: amount })) }
    }
    case 'group':
      return { [key]: z.object(exportedShape(field.fieldsOf({}), shapes)) }
    case 'list': {
      const variants = Object.entries(field.variants ?? {}).map(([type, { fields }]) =>
        z.object({ type: z.literal(type), ...exportedShape(fields, shapes) }),
      )
      return {
        [key]: z.array(field.variants ? z.union(variants) : z.object(exportedShape(field.fieldsOf({}), shapes))),
      }
    }
    default:
      // An export spells everything out.
      return { [key]: field.schema instanceof z.ZodDefault ? field.schema.unwrap() : field.schema }
  }
}

export const exportedShape = (fields: Fields, shapes: TargetShapes): z.ZodRawShape =>
  Object.assign({}, ...publicFields(fields).map(([key, field]) => shapeOfField(field, key, shapes)))
