import type { Cell } from '@shared/grid/cell'
import { place } from '@shared/model/fields/declare'
import {
  asTag,
  defaultOf,
  namesIn,
  type Field,
  type NumberRange,
  type ReferenceField,
  type Values,
} from '@shared/model/fields/field'
import {
  BLANK_VALUES,
  isBinding,
  isWrappedPlace,
  PLACE_WORDS,
  type Binding,
  type ValueType,
} from '@shared/model/fields/operand'
import { listed } from '@shared/model/level'
import { LIMITS } from '@shared/model/limits'
import { castOf } from '@shared/model/scenario/cast'
import { byTag, tablesFor } from '@shared/model/tags'
import { typeNeeded } from '@shared/model/value-checks'
import { Crosshair } from 'lucide-react'
import type { ReactElement } from 'react'
import { t } from '../session/language'
import { bindingLabel, BindingMenu, useBindings } from './Bindings'
import { Button } from './Button'
import { useLevel, useSession } from './hooks'
import {
  Checkbox,
  ColorInput,
  NumberInput,
  optionsOf,
  Select,
  Slider,
  TextInput,
  type InputProps,
  type Option,
} from './inputs'
import { Row } from './layout'
import { byName } from '../session/names'

const DEGREES: NumberRange = { min: 0, max: 359, whole: true, unit: 'unit.degrees' }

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

function ReferenceInput({ field, ...props }: InputProps<unknown> & { field: ReferenceField }): ReactElement {
  const [level, { value }] = [useLevel(), props]
  // A playtest's own expectations and events may name the NPCs that it spawns.
  const npcs = castOf(level, useSession().selection.sole('scenarios'))
  const none: Option<unknown>[] = field.none ? [[field.none.value, t(field.none.label)]] : []
  const tags = field.takesTag ? tablesFor(field).flatMap((table) => [...byTag(level, table).keys()]) : []
  const options: Option<unknown>[] = [
    ...none,
    ...(field.isPlace ? PLACE_WORDS : []).map((word): Option<string> => [word, t(`place.${word}`)]),
    ...optionsOf(listed({ ...level, npcs }, field.table)),
    ...[...new Set(tags)].sort(byName).map((tag): Option<string> => [asTag(tag), t('reference.tagged', { tag })]),
  ]
  const isMissing = typeof value === 'string' && value !== '' && !options.some(([each]) => each === value)
  const missing: Option<unknown>[] = isMissing ? [[value, t('reference.missing', { id: value })]] : []
  return <Select {...props} options={[...missing, ...options]} />
}

const NOWHERE = place('field.place', '', 'value.nowhere')

function OperandInput({ type, value, ...props }: InputProps<unknown> & { type: ValueType }): ReactElement {
  const { number: most } = LIMITS
  if (type === 'number')
    return <NumberInput {...props} value={typeof value === 'number' ? value : null} min={-most} max={most} />
  if (type === 'text') return <TextInput {...props} value={typeof value === 'string' ? value : ''} />
  if (type === 'flag')
    return (
      <Select<unknown>
        {...props}
        value={value}
        options={[
          [true, t('value.yes')],
          [false, t('value.no')],
        ]}
      />
    )
  const wrap = (chosen: unknown): void => props.onChange({ place: chosen })
  return (
    <ReferenceInput {...props} field={NOWHERE} value={isWrappedPlace(value) ? value.place : null} onChange={wrap} />
  )
}

const rangeProps = ({ min, max, whole, unit }: NumberRange): Omit<NumberRange, 'unit'> & { unit?: string } => ({
  min,
  max,
  whole,
  unit: unit && t(unit),
})

interface FieldRowProps extends Pick<InputProps<unknown>, 'value' | 'onChange'> {
  field: Field
  /** The values beside this one, on which an operand's type depends. */
  owner?: Values
  /** In place of the field's own. */
  label?: string
}

/** The control for one field, whatever its type. Undefined is a value that the selected items do not share. */
export function FieldRow({
  field,
  value,
  onChange,
  owner = {},
  label = t(field.label),
}: FieldRowProps): ReactElement | null {
  const level = useLevel()
  const props = { label, onChange }
  const type = typeNeeded(level, field, owner)
  const bindings = useBindings(field.mayBind ? type : undefined)
  const plain = field.type === 'operand' && type ? BLANK_VALUES[type] : defaultOf(field)
  const bind = (binding: Binding | null): void => (binding || isBinding(value) ? onChange(binding ?? plain) : undefined)
  const menu = (bindings.length > 0 || isBinding(value)) && (
    <BindingMenu label={label} bindings={bindings} onChoose={bind} />
  )
  const row = (control: ReactElement): ReactElement => (
    <Row label={label}>
      {control}
      {menu}
    </Row>
  )
  if (isBinding(value)) return row(<span className="bound">{bindingLabel(level, value)}</span>)
  // A tree's parameters are not checked on loading, so a value may be of the wrong type.
  const number = typeof value === 'number' || value === undefined ? value : null
  const text = typeof value === 'string' ? value : undefined
  switch (field.type) {
    case 'number':
      return row(
        <>
          {field.hasSlider && <Slider {...props} value={number ?? undefined} min={field.min} max={field.max} />}
          <NumberInput {...props} value={number} {...rangeProps(field)} />
        </>,
      )
    case 'facing': {
      const clearing = field.isOptional && { onClear: () => onChange(null), placeholder: t('common.none') }
      return row(<NumberInput {...props} value={number} {...rangeProps(DEGREES)} {...clearing} />)
    }
    case 'flag':
      return (
        <div className="with-menu">
          <Checkbox {...props} value={value === undefined ? value : value === true} />
          {menu}
        </div>
      )
    case 'operand':
      return type ? row(<OperandInput {...props} value={value} type={type} />) : null
    case 'text':
      return row(<TextInput {...props} value={text} placeholder={field.placeholder && t(field.placeholder)} />)
    case 'names': {
      const names = Array.isArray(value) ? value.join(', ') : undefined
      return row(
        <TextInput
          label={props.label}
          value={names}
          placeholder={field.placeholder && t(field.placeholder)}
          onChange={(typed) => onChange(namesIn(typed))}
        />,
      )
    }
    case 'color':
      return row(<ColorInput {...props} value={text} />)
    case 'choice':
      return row(
        <Select<unknown> {...props} value={value} options={field.options.map(([each, label]) => [each, t(label)])} />,
      )
    case 'reference':
      return row(<ReferenceInput {...props} value={value} field={field} />)
    case 'cell':
      return Array.isArray(value) ? row(<CellInput {...props} value={[value[0], value[1]]} />) : null
    case 'amounts':
    case 'group':
    case 'list':
    case 'custom':
      return null
  }
}
