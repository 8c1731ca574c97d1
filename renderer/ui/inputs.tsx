import { clamp } from '@shared/grid/cell'
import { newId } from '@shared/model/ids'
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react'
import { t } from '../session/language'
import { inListOrder, shownName } from '../session/names'

/** A value of undefined means that the selected items differ. */
export interface InputProps<T> {
  label: string
  value: T | undefined
  /** Changes that share a `mergeKey` belong to one undo step. */
  onChange: (value: T, mergeKey?: string) => void
}

interface TypedProps {
  label: string
  text: string
  placeholder?: string
  autoFocus?: boolean
  unit?: string
  maxLength?: number
  /** Takes the text, or says what is wrong with it. */
  commit: (text: string) => string | undefined
  onStep?: (steps: number) => void
}

/** Holds what is typed until Enter, or until the focus leaves. Escape puts the value back. */
function Typed({ label, text, unit, commit, onStep, ...rest }: TypedProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null)
  const [complaint, setComplaint] = useState<string>()
  /** Enter or Escape has dealt with the text, so leaving the field must not commit it. */
  const isSettled = useRef(false)
  const finish = (): boolean => {
    const problem = typed === null || typed === text || isSettled.current ? undefined : commit(typed)
    isSettled.current = false
    setComplaint(problem)
    if (!problem) setTyped(null)
    return !problem
  }
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const input = event.currentTarget
    if (event.nativeEvent.isComposing) return
    if (onStep && (event.key === 'ArrowUp' || event.key === 'ArrowDown')) {
      event.preventDefault()
      setTyped(null)
      onStep((event.key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : 1))
    }
    // In a dialog, Enter goes on to submit the form. Elsewhere the keys go back to the editor, unless the
    // value was refused: then they are for correcting it.
    if (event.key === 'Enter' && !finish()) return event.preventDefault()
    if ((event.key === 'Enter' || event.key === 'Escape') && !input.form) {
      event.preventDefault()
      isSettled.current = true
      input.blur()
    }
  }
  return (
    <span className="typed">
      <span className={`input ${complaint ? 'invalid' : ''}`}>
        <input
          {...rest}
          aria-label={label}
          aria-invalid={complaint !== undefined}
          data-untouched={typed === null || undefined}
          value={typed ?? text}
          onFocus={(event) => event.currentTarget.select()}
          onChange={(event) => setTyped(event.target.value)}
          onBlur={finish}
          onKeyDown={onKeyDown}
        />
        {unit && <span className="unit">{unit}</span>}
      </span>
      {complaint && (
        <span className="complaint" role="alert">
          {complaint}
        </span>
      )}
    </span>
  )
}

export function TextInput({
  value,
  onChange,
  maxLength = 200,
  ...rest
}: InputProps<string> & Pick<TypedProps, 'placeholder' | 'autoFocus' | 'maxLength'>): ReactElement {
  return (
    <Typed
      {...rest}
      maxLength={maxLength}
      placeholder={value === undefined ? t('common.mixed') : rest.placeholder}
      text={value ?? ''}
      commit={(text) => void onChange(text)}
    />
  )
}

export interface Range {
  min: number
  max: number
  whole?: boolean
}

type NumberProps = Omit<InputProps<number>, 'value'> &
  Range &
  Pick<TypedProps, 'unit' | 'placeholder'> & {
    value: number | null | undefined
    /** Where it is given, an empty field is allowed. */
    onClear?: () => void
  }

export function NumberInput({ value, onChange, onClear, min, max, whole, ...rest }: NumberProps): ReactElement {
  const commit = (text: string): string | undefined => {
    if (text.trim() === '' && onClear) return void onClear()
    // Full-width digits, and a decimal comma, are how many people type numbers.
    const number = text.trim() === '' ? NaN : Number(text.normalize('NFKC').replace(/[,。](\d{1,2})$/, '.$1'))
    if (number >= min && number <= max && (!whole || Number.isInteger(number))) return void onChange(number)
    return t(whole ? 'input.wholeRange' : 'input.range', { min, max })
  }
  const step = whole || max > 50 ? 1 : max > 1 ? 0.25 : 0.05
  return (
    <Typed
      {...rest}
      placeholder={value === undefined ? t('common.mixed') : rest.placeholder}
      text={typeof value === 'number' ? String(Number(value.toFixed(6))) : ''}
      commit={commit}
      onStep={(steps) => onChange(clamp(Number(((value ?? 0) + steps * step).toFixed(6)), min, max))}
    />
  )
}

/** A key that is new for each time that a control is taken hold of. */
function useMergeKey(): { mergeKey: () => string; renew: () => void } {
  const key = useRef('')
  return { mergeKey: () => key.current, renew: () => void (key.current = newId()) }
}

export function Slider({
  label,
  value,
  onChange,
  min,
  max,
  step = 1,
}: InputProps<number> & Range & { step?: number }): ReactElement {
  const { mergeKey, renew } = useMergeKey()
  return (
    <input
      type="range"
      aria-label={label}
      {...{ min, max, step }}
      value={value ?? min}
      onPointerDown={renew}
      onFocus={renew}
      onChange={(event) => onChange(event.target.valueAsNumber, mergeKey())}
    />
  )
}

export function ColorInput({ label, value = '#888888', onChange }: InputProps<string>): ReactElement {
  const { mergeKey, renew } = useMergeKey()
  return (
    <input
      type="color"
      aria-label={label}
      value={value}
      onClick={renew}
      onFocus={renew}
      onChange={(event) => onChange(event.target.value, mergeKey())}
    />
  )
}

export function Checkbox({ label, value, onChange }: InputProps<boolean>): ReactElement {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={value ?? false}
        ref={(input) => void (input && (input.indeterminate = value === undefined))}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  )
}

export type Option<T> = readonly [value: T, label: string]

/** The browser measures every option of a list, so a longer one is filled only when someone turns to it. */
const MOST_OPTIONS_AHEAD = 500

export function Select<T>({
  label,
  value,
  onChange,
  options,
}: InputProps<T> & { options: readonly Option<T>[] }): ReactElement {
  const index = options.findIndex(([option]) => option === value)
  const [isWanted, setWanted] = useState(false)
  const isFilled = isWanted || options.length <= MOST_OPTIONS_AHEAD
  return (
    <select
      aria-label={label}
      value={index}
      onPointerDown={() => setWanted(true)}
      onFocus={() => setWanted(true)}
      onChange={({ target }) => onChange(options[Number(target.value)][0])}
    >
      {index < 0 && (
        <option value={-1} disabled>
          {value === undefined ? t('common.mixed') : t('common.choose')}
        </option>
      )}
      {options.map(
        ([, text], place) =>
          (isFilled || place === index) && (
            <option key={place} value={place}>
              {text}
            </option>
          ),
      )}
    </select>
  )
}

/** The items of a table as options: their ids, in the order of a list. */
export const optionsOf = (items: Iterable<{ id: string; name: string }>): Option<string>[] =>
  inListOrder(items).map((item) => [item.id, shownName(item)])
