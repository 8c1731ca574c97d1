import type { Cell } from '@shared/grid/cell'
import { asTag, namesIn, type Field, type NumberRange, type ReferenceField } from '@shared/model/fields/field'
import { listed } from '@shared/model/level'
import { zonesByTag } from '@shared/model/tags'
import { Crosshair } from 'lucide-react'
import type { ReactElement } from 'react'
import { t } from '../session/language'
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
  const none: Option<unknown>[] = field.none ? [[field.none.value, t(field.none.label)]] : []
  const tags = field.takesTag ? [...zonesByTag(level).keys()].sort() : []
  const options: Option<unknown>[] = [
    ...none,
    ...optionsOf(listed(level, field.table)),
    ...tags.map((tag): Option<string> => [asTag(tag), t('reference.tagged', { tag })]),
  ]
  const isMissing = typeof value === 'string' && value !== '' && !options.some(([each]) => each === value)
  const missing: Option<unknown>[] = isMissing ? [[value, t('reference.missing', { id: value })]] : []
  return <Select {...props} options={[...missing, ...options]} />
}

const rangeProps = ({ min, max, whole, unit }: NumberRange): Omit<NumberRange, 'unit'> & { unit?: string } => ({
  min,
  max,
  whole,
  unit: unit && t(unit),
})

interface FieldRowProps extends Pick<InputProps<unknown>, 'value' | 'onChange'> {
  field: Field
}

/** The control for one field, whatever its type. Undefined is a value that the selected items do not share. */
export function FieldRow({ field, value, onChange }: FieldRowProps): ReactElement | null {
  const props = { label: t(field.label), onChange }
  const row = (control: ReactElement): ReactElement => <Row label={props.label}>{control}</Row>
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
      return <Checkbox {...props} value={value === undefined ? value : value === true} />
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
