import { z } from 'zod'
import type { Cell } from '../../grid/cell'
import { LIMITS } from '../limits'
import { id, name, real } from '../schema/parts'

export const VALUE_TYPES = ['flag', 'number', 'text', 'place'] as const
export type ValueType = (typeof VALUE_TYPES)[number]

export type Scalar = number | string | boolean
/** Stands for a value that is looked up in play: a variable's, an NPC's custom property, or an own node's parameter. */
export type Binding = { variable: string } | { property: string } | { parameter: string }
/** A place is wrapped, which tells it from a text. */
export type Operand = Scalar | { place: string } | Binding

/** Beside these, a place is the id of a zone, a tag, or empty for nowhere. No id or tag begins with `@`. */
export const PLACE_WORDS = ['@here', '@player', '@noise', '@lead', '@post'] as const
export type PlaceWord = (typeof PLACE_WORDS)[number]
export const isPlaceWord = (place: unknown): place is PlaceWord => PLACE_WORDS.some((word) => word === place)

export const bindingSchema = z.union([
  z.strictObject({ variable: id }),
  z.strictObject({ property: name }),
  z.strictObject({ parameter: name }),
])
export const wrappedPlaceSchema = z.strictObject({ place: name })
export const operandSchema: z.ZodType<Operand, Operand> = z.union([
  real(-LIMITS.number, LIMITS.number),
  name,
  z.boolean(),
  wrappedPlaceSchema,
  bindingSchema,
])

export const isWrappedPlace = (value: unknown): value is { place: string } =>
  typeof value === 'object' && value !== null && 'place' in value
export const isBinding = (value: unknown): value is Binding =>
  typeof value === 'object' && value !== null && ('variable' in value || 'property' in value || 'parameter' in value)

export const BLANK_VALUES: Record<ValueType, Exclude<Operand, Binding>> = {
  flag: false,
  number: 0,
  text: '',
  place: { place: '' },
}

export function typeOfValue(value: Exclude<Operand, Binding> | Cell | null): ValueType {
  if (typeof value === 'object') return 'place'
  return typeof value === 'boolean' ? 'flag' : typeof value === 'number' ? 'number' : 'text'
}
