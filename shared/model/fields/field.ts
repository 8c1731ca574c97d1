import type { z } from 'zod'
import type { MessageKey } from '../../text/message'
import type { ValueType } from './operand'

// A field descriptor says once what a field is. The schema, the inspector's form, the exports, the clearing of
// references, and moving, flipping and resizing all read it. `declare.ts` has a function that makes each type.

type TableIn<Key> = Key extends `table.${infer Name}` ? Name : never
/** Taken from the tables' titles, because the tables themselves are made of fields. */
export type ReferenceTarget = TableIn<MessageKey>

export interface Described<Schema extends z.ZodType = z.ZodType> {
  label: MessageKey
  /** Checks a value, and gives the default for one that is absent. */
  schema: Schema
  /** The heading under which a form shows it. */
  section?: MessageKey
  /** It is the editor's own book-keeping, which is neither exported nor imported. */
  isInternal?: boolean
  /** It came after version 1 of the exports, so a runtime of that version knows only its default. */
  isNew?: boolean
  /** It may hold a binding in place of a value. */
  mayBind?: boolean
  /** Whether it means anything, given the other fields. A form leaves it out where it does not. */
  appliesTo?(owner: Values): boolean
}

export interface NumberRange {
  min: number
  max: number
  whole?: boolean
  unit?: MessageKey
}

export interface NumberField extends NumberRange {
  type: 'number'
  hasSlider?: boolean
}

/** A direction in degrees, which turns with its owner. */
export interface FacingField {
  type: 'facing'
  isOptional: boolean
}

export interface ChoiceField<Value extends string | number = string | number> {
  type: 'choice'
  options: readonly (readonly [value: Value, label: MessageKey])[]
}

export interface ReferenceField {
  type: 'reference'
  table: ReferenceTarget
  /** The value that names nothing, where one is allowed, and what it means. */
  none?: { value: null | ''; label: MessageKey; isMistake?: boolean }
  /** When what it names is deleted, the field becomes `none`, or else the entry that holds it goes too. */
  onDelete: 'clear' | 'removeOwner'
  /** It may hold a tag in place of an id. */
  takesTag?: boolean
  /** It may hold one of `PLACE_WORDS` too, and its tag may be that of a prop, a door or a lamp as well as a zone. */
  isPlace?: boolean
}

/** A value of any type, or a binding. */
export interface OperandField {
  type: 'operand'
  /** Its type, or else the key of the field beside it that gives the type or names a variable. */
  holds: ValueType | 'type' | 'variableId'
}

/** A number for each of some items of a table, by id. */
export interface AmountsField extends NumberRange {
  type: 'amounts'
  table: ReferenceTarget
  /** What an export, which lists the entries, calls the two parts of each. */
  entryKeys: readonly [id: string, amount: string]
}

/** One value with fields of its own, or a list of them. */
export interface NestedField {
  type: 'group' | 'list'
  /** The same for every value, unless values are of several types. */
  fieldsOf(value: Values): Fields
  /** Those types, by the name that a value's `type` gives. */
  variants?: Readonly<Record<string, { fields: Fields }>>
}

export type Field = Described &
  (
    | NumberField
    | FacingField
    | ChoiceField
    | ReferenceField
    | AmountsField
    | NestedField
    | OperandField
    | { type: 'flag' }
    | { type: 'text'; placeholder?: MessageKey }
    | { type: 'color' }
    /** A list of short texts. */
    | { type: 'names'; placeholder?: MessageKey }
    /** A place on the map, which moves with its owner. */
    | { type: 'cell' }
    /** It is checked and stored, and whoever shows or exports it does so by hand. */
    | { type: 'custom' }
  )

export type Fields = Readonly<Record<string, Field>>
/** An item, as code that goes by its descriptors sees it. */
export type Values = Readonly<Record<string, unknown>>
export type ValuesOf<F extends Fields> = { -readonly [Key in keyof F]: z.output<F[Key]['schema']> }

export const MOST_TAG_LENGTH = 64
/** In place of an id, a tag is written after `#`, with which no id begins. */
export const asTag = (tag: string): string => `#${tag}`
export const tagIn = (value: string): string | undefined => (value.startsWith('#') ? value.slice(1) : undefined)

export const valuesIn = (item: object): Values => item as Values
export const defaultOf = (field: Field): unknown => field.schema.safeParse(undefined).data

/** The names in a list as it is typed, with commas between them. */
export const namesIn = (text: string): string[] =>
  text
    .split(/[,，]/)
    .map((name) => name.trim())
    .filter(Boolean)
