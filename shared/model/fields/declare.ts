import { z } from 'zod'
import type { MessageKey } from '../../text/message'
import { LIMITS } from '../limits'
import * as parts from '../schema/parts'
import type {
  AmountsField,
  ChoiceField,
  Described,
  FacingField,
  Fields,
  NestedField,
  NumberField,
  NumberRange,
  OperandField,
  ReferenceField,
  ReferenceTarget,
} from './field'
import { MOST_TAG_LENGTH } from './field'
import { bindingSchema, operandSchema, type Binding, type Operand } from './operand'
import { fieldsByType, schemaOf, type SchemaOf } from './schema'

/** A field that a file must give. */
type Needed<Value> = Described<z.ZodType<Value, Value>>
/** A field that a file may leave out. */
type Defaulted<Value> = Described<z.ZodDefault<z.ZodType<Value, Value>>>
type NumberOptions = Omit<NumberField, 'type'> & Pick<Described, 'section'> & { default: number }

const numberSchema = ({ min, max, whole }: NumberRange): z.ZodType<number, number> =>
  whole ? parts.whole(min, max) : parts.real(min, max)

export const number = (label: MessageKey, options: NumberOptions): NumberField & Defaulted<number> => ({
  type: 'number',
  label,
  ...options,
  schema: numberSchema(options).default(options.default),
})

export const seconds = (label: MessageKey, initial: number, section?: MessageKey): NumberField & Defaulted<number> =>
  number(label, { min: 0, max: LIMITS.seconds, default: initial, unit: 'unit.seconds', section })

export const flag = (label: MessageKey, initial: boolean): { type: 'flag' } & Defaulted<boolean> => ({
  type: 'flag',
  label,
  schema: z.boolean().default(initial),
})

/** A name that may be empty. */
export const text = (
  label: MessageKey,
  placeholder?: MessageKey,
): { type: 'text'; placeholder?: MessageKey } & Defaulted<string> => ({
  type: 'text',
  placeholder,
  label,
  schema: parts.name.default(''),
})

export const tags: { type: 'names'; placeholder: MessageKey } & Described<z.ZodDefault<z.ZodArray<z.ZodString>>> = {
  type: 'names',
  label: 'field.tags',
  placeholder: 'common.none',
  schema: z
    .array(z.string().min(1).max(MOST_TAG_LENGTH))
    .max(LIMITS.tags)
    .default(() => []),
}

export const color = { type: 'color', label: 'field.color', schema: parts.color } as const

export const colorOr = (initial: string): { type: 'color' } & Defaulted<string> => ({
  ...color,
  schema: parts.color.default(initial),
})

/** The first value is the default, unless another is given. */
export function choice<const Value extends string | number>(
  label: MessageKey,
  values: readonly Value[],
  labelOf: (value: Value) => MessageKey,
  initial: NoInfer<Value> = values[0],
): ChoiceField<Value> & Defaulted<Value> {
  const schema: z.ZodType<Value, Value> = z.literal(values)
  return {
    type: 'choice',
    label,
    options: values.map((value) => [value, labelOf(value)]),
    schema: schema.default(initial as z.util.NoUndefined<Value>),
  }
}

export const cell = (label: MessageKey = 'field.cell'): { type: 'cell' } & Described<typeof parts.storedCell> => ({
  type: 'cell',
  label,
  schema: parts.storedCell,
})

export const facing: FacingField & Defaulted<number> = {
  type: 'facing',
  label: 'field.facing',
  isOptional: false,
  schema: parts.degrees.default(0),
}

export const optionalFacing: FacingField & Defaulted<number | null> = {
  ...facing,
  isOptional: true,
  schema: parts.degrees.nullable().default(null),
}

/** Its owner means nothing without what it names. */
export const reference = (label: MessageKey, table: ReferenceTarget): ReferenceField & Needed<string> => ({
  type: 'reference',
  label,
  table,
  onDelete: 'removeOwner',
  schema: parts.id,
})

/** `none` says what null means. */
export const optionalReference = (
  label: MessageKey,
  table: ReferenceTarget,
  none: MessageKey,
  initial: string | null = null,
): ReferenceField & Defaulted<string | null> => ({
  type: 'reference',
  label,
  table,
  none: { value: null, label: none },
  onDelete: 'clear',
  schema: parts.id.nullable().default(initial),
})

const idOrTag = z.string().regex(/^([A-Za-z0-9][\w-]{0,63}|#.{1,64})$/u)

/** An item by its id, or all those that have a tag. */
export const target = (label: MessageKey, table: ReferenceTarget): ReferenceField & Needed<string> => ({
  ...reference(label, table),
  takesTag: true,
  schema: idOrTag,
})

/** Null has a meaning of its own, so the owner goes with what it names. */
export const optionalTarget = (
  label: MessageKey,
  table: ReferenceTarget,
  none: MessageKey,
): ReferenceField & Defaulted<string | null> => ({
  ...target(label, table),
  none: { value: null, label: none },
  schema: idOrTag.nullable().default(null),
})

/** `none` says what nowhere means. With no meaning for that, a place must be chosen. */
export const place = (
  label: MessageKey,
  initial: string,
  none?: MessageKey,
): ReferenceField & Defaulted<string | Binding> => ({
  ...target(label, 'zones'),
  isPlace: true,
  mayBind: true,
  none: { value: '', label: none ?? 'common.none', isMistake: !none },
  onDelete: 'clear',
  schema: z.union([z.string(), bindingSchema]).default(initial),
})

export const operand = (
  label: MessageKey,
  holds: OperandField['holds'],
  initial: Operand = false,
): OperandField & Defaulted<Operand> => ({
  type: 'operand',
  label,
  holds,
  mayBind: true,
  schema: operandSchema.default(initial),
})

export const boundNumber = (label: MessageKey, options: NumberOptions): NumberField & Defaulted<number | Binding> => ({
  ...number(label, options),
  mayBind: true,
  schema: z.union([numberSchema(options), bindingSchema]).default(options.default),
})

export const amounts = (
  label: MessageKey,
  table: ReferenceTarget,
  entryKeys: AmountsField['entryKeys'],
  range: NumberRange,
): AmountsField & Defaulted<Record<string, number>> => ({
  type: 'amounts',
  label,
  table,
  entryKeys,
  ...range,
  schema: z.record(parts.id, numberSchema(range)).default(() => ({})),
})

/** Entries whose fields may depend on their type. */
export const listOf = <Entry extends z.ZodType>(
  label: MessageKey,
  entry: Entry,
  fieldsOf: NestedField['fieldsOf'],
): NestedField & Described<z.ZodDefault<z.ZodArray<Entry>>> => ({
  type: 'list',
  label,
  fieldsOf,
  schema: z.array(entry).default(() => []),
})

export const list = <F extends Fields>(label: MessageKey, fields: F): ReturnType<typeof listOf<SchemaOf<F>>> =>
  listOf(label, schemaOf(fields), () => fields)

/** Entries of several types, of which a list may have so many. */
export const variants = <Entry extends z.ZodType>(
  label: MessageKey,
  entry: Entry,
  all: NonNullable<NestedField['variants']>,
  most: number,
): ReturnType<typeof listOf<Entry>> => ({
  ...listOf(label, entry, fieldsByType(all)),
  variants: all,
  schema: z
    .array(entry)
    .max(most)
    .default(() => []),
})

/** Fields that all have defaults, and belong together. */
export const group = <F extends Fields>(
  label: MessageKey,
  fields: F,
): NestedField & Described<z.ZodPrefault<SchemaOf<F>>> => ({
  type: 'group',
  label,
  fieldsOf: () => fields,
  schema: schemaOf(fields).prefault({} as z.util.NoUndefined<z.input<SchemaOf<F>>>),
})

export const added = <F extends Described>(field: F): F => ({ ...field, isNew: true })

export const onlyIf = <F extends Described>(appliesTo: NonNullable<Described['appliesTo']>, field: F): F => ({
  ...field,
  appliesTo,
})

export const custom = <Schema extends z.ZodType>(
  label: MessageKey,
  schema: Schema,
): { type: 'custom' } & Described<Schema> => ({ type: 'custom', label, schema })
