import type { Cell } from '@shared/grid/cell'
import type { MessageKey } from '@shared/text/message'
import { Crosshair } from 'lucide-react'
import type { ReactElement } from 'react'
import { z } from 'zod'
import { t } from '../session/language'
import { Button } from './Button'
import { useSession } from './hooks'
import {
  Checkbox,
  ColorInput,
  NumberInput,
  Select,
  Slider,
  TextInput,
  type InputProps,
  type Option,
  type Range,
} from './inputs'
import { Row } from './layout'

type FieldName = MessageKey extends infer Key ? (Key extends `field.${infer Name}` ? Name : never) : never
type KeysOf<T, Value> = { [Key in keyof T]-?: NonNullable<T[Key]> extends Value ? Key : never }[keyof T] & FieldName

/** The limits that the level's own schema sets on a number. */
function rangeOf(schema: z.core.$ZodType): Range {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodNullable) return rangeOf(schema.unwrap())
  const { minValue, maxValue, format } = schema as z.ZodNumber
  return { min: minValue ?? 0, max: maxValue ?? 0, whole: format?.includes('int') }
}

export function CellInput({ label, value, onChange }: InputProps<Cell> & { value: Cell }): ReactElement {
  const session = useSession()
  const { width, height } = session.level
  return (
    <>
      <NumberInput
        label={`${label} X`}
        value={value[0]}
        min={0}
        max={width - 1}
        whole
        onChange={(x) => onChange([x, value[1]])}
      />
      <NumberInput
        label={`${label} Y`}
        value={value[1]}
        min={0}
        max={height - 1}
        whole
        onChange={(y) => onChange([value[0], y])}
      />
      <Button
        label={t('common.pickCell')}
        icon={Crosshair}
        iconOnly
        tone="plain"
        onClick={() => session.tools.pickCells((cell) => Boolean(void onChange(cell)))}
      />
    </>
  )
}

/** Rows of fields that edit one item, or many at once. */
export class Form<T extends object> {
  constructor(
    private readonly schema: z.ZodObject,
    readonly items: readonly T[],
    readonly update: (changes: Partial<T>, mergeKey?: string) => void,
  ) {}

  /** The value that all the items share, if they do. */
  shared<Key extends keyof T>(key: Key): T[Key] | undefined {
    const value = this.items[0][key]
    return this.items.every((item) => item[key] === value) ? value : undefined
  }

  number(key: KeysOf<T, number>, unit?: MessageKey): ReactElement {
    const schema = this.schema.shape[key]
    const onClear = schema.safeParse(null).success ? () => this.update({ [key]: null } as Partial<T>) : undefined
    const extras = { unit: unit && t(unit), onClear, placeholder: onClear && t('common.none') }
    return this.row(key, <NumberInput {...this.props<number>(key)} {...rangeOf(schema)} {...extras} />)
  }

  slider(key: KeysOf<T, number>, unit?: MessageKey): ReactElement {
    const [props, range] = [this.props<number>(key), rangeOf(this.schema.shape[key])]
    return this.row(
      key,
      <>
        <Slider {...props} {...range} />
        <NumberInput {...props} {...range} unit={unit && t(unit)} />
      </>,
    )
  }

  text(key: KeysOf<T, string>, placeholder?: string): ReactElement {
    return this.row(key, <TextInput {...this.props<string>(key)} placeholder={placeholder} />)
  }

  color(key: KeysOf<T, string>): ReactElement {
    return this.row(key, <ColorInput {...this.props<string>(key)} />)
  }

  check(key: KeysOf<T, boolean>): ReactElement {
    return <Checkbox {...this.props<boolean>(key)} />
  }

  select<Key extends keyof T & FieldName>(key: Key, options: readonly Option<T[Key]>[]): ReactElement {
    return this.row(key, <Select {...this.props<T[Key]>(key)} options={options} />)
  }

  /** Shown for one item only: several in one cell is never what is meant. */
  cell(key: KeysOf<T, Cell>): ReactElement | null {
    return this.items.length > 1
      ? null
      : this.row(key, <CellInput {...this.props<Cell>(key)} value={this.items[0][key] as Cell} />)
  }

  private props<Value>(key: keyof T & FieldName): InputProps<Value> {
    return {
      label: t(`field.${key as FieldName}`),
      value: this.shared(key) as Value | undefined,
      onChange: (value, mergeKey) => this.update({ [key]: value } as Partial<T>, mergeKey),
    }
  }

  private row(key: FieldName, control: ReactElement): ReactElement {
    return <Row label={t(`field.${key}`)}>{control}</Row>
  }
}
