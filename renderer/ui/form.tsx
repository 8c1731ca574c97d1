import { EFFECT_TYPES, EFFECTS, type Effect } from '@shared/model/effects'
import { valuesIn, type Field, type Fields, type Values } from '@shared/model/fields/field'
import { withFittingValues } from '@shared/model/value-checks'
import isEqual from 'fast-deep-equal'
import type { MessageKey } from '@shared/text/message'
import type { ReactElement } from 'react'
import { t } from '../session/language'
import { FieldRow } from './FieldRow'
import { useLevel } from './hooks'
import { Select, type Option } from './inputs'
import { Row, Section } from './layout'
import { AddPart, Parts } from './Parts'

type KeyOf<T> = keyof T & string

/** Rows of fields that edit one item, or many at once. */
export class Form<T extends object> {
  constructor(
    private readonly fields: Fields,
    readonly items: readonly T[],
    readonly update: (changes: Partial<T>, mergeKey?: string) => void,
  ) {}

  /** The value that all the items share, if they do. */
  shared<Key extends keyof T>(key: Key): T[Key] | undefined {
    const value = this.items[0][key]
    return this.items.every((item) => isEqual(item[key], value)) ? value : undefined
  }

  row(key: KeyOf<T>): ReactElement | null {
    const field = this.fields[key]
    // Several in one cell is never what is meant.
    if (field.type === 'cell' && this.items.length > 1) return null
    if (!this.items.some((item) => field.appliesTo?.(valuesIn(item)) ?? true)) return null
    const update = (changes: Values, mergeKey?: string): void => this.update(changes as Partial<T>, mergeKey)
    return (
      <FormRow
        key={key}
        name={key}
        fields={this.fields}
        owner={valuesIn(this.items[0])}
        value={this.shared(key)}
        update={update}
      />
    )
  }

  /** A row for each field that has a control, under its section. Those in `first` lead, and the rest are as declared. */
  rows(
    first: readonly KeyOf<T>[] = [],
    among: Fields = this.fields,
    draw = (key: KeyOf<T>): ReactElement | null => this.row(key),
  ): ReactElement {
    const keys = [...new Set([...first, ...(Object.keys(among) as KeyOf<T>[])])]
    const rowsUnder = (section?: MessageKey): (ReactElement | null)[] =>
      keys.filter((key) => this.fields[key].section === section).map(draw)
    const sections = new Set(keys.flatMap((key) => this.fields[key].section ?? []))
    return (
      <>
        {rowsUnder()}
        {Array.from(sections, (section) => (
          <Section key={section} title={t(section)}>
            {rowsUnder(section)}
          </Section>
        ))}
      </>
    )
  }

  /** For a field whose choices depend on the level. */
  select<Key extends KeyOf<T>>(key: Key, options: readonly Option<T[Key]>[]): ReactElement {
    const label = t(this.fields[key].label)
    return (
      <Row label={label}>
        <Select label={label} value={this.shared(key)} options={options} onChange={this.setter(key)} />
      </Row>
    )
  }

  private setter(key: KeyOf<T>): (value: unknown, mergeKey?: string) => void {
    return (value, mergeKey) => this.update({ [key]: value } as Partial<T>, mergeKey)
  }
}

/** The rows of one entry of a list, or of a group of fields. */
export const rowsOfPart = <T extends object>(fields: Fields, part: T, replace: (part: T) => void): ReactElement =>
  new Form<T>(fields, [part], (changes) => replace({ ...part, ...changes })).rows()

interface EffectListProps {
  field: Field
  effects: Effect[]
  onChange: (effects: Effect[]) => void
}

function EffectList({ field, effects, onChange }: EffectListProps): ReactElement {
  const title = t(field.label)
  const add = (
    <AddPart<Effect>
      label={t('effect.add', { list: title })}
      variants={EFFECT_TYPES.map((type) => [type, EFFECTS[type].fields, t(`event.${type}`)])}
      onAdd={(effect) => onChange([...effects, effect])}
    />
  )
  return (
    <Section title={title} actions={add}>
      <Parts parts={effects} title={({ type }) => t(`event.${type}`)} onChange={onChange} isOrdered>
        {(effect, replace) => rowsOfPart(EFFECTS[effect.type].fields, effect, replace)}
      </Parts>
    </Section>
  )
}

interface FormRowProps {
  name: string
  fields: Fields
  owner: Values
  value: unknown
  update: (changes: Values, mergeKey?: string) => void
}

function FormRow({ name, fields, owner, value, update }: FormRowProps): ReactElement | null {
  const [level, field] = [useLevel(), fields[name]]
  const onChange = (next: unknown, mergeKey?: string): void => {
    const fitted = withFittingValues(level, fields, { ...owner, [name]: next })
    const following = Object.entries(fitted).filter(
      ([key]) => fields[key]?.type === 'operand' && fitted[key] !== owner[key],
    )
    update({ ...Object.fromEntries(following), [name]: next }, mergeKey)
  }
  if (field.type === 'group' && value) return <div>{rowsOfPart(field.fieldsOf(owner), value, onChange)}</div>
  if (field.type === 'list' && field.variants === EFFECTS && Array.isArray(value))
    return <EffectList field={field} effects={value} onChange={onChange} />
  // The level's variable is nobody's in particular.
  if (name === 'npcId' && level.variables.get(String(owner.variableId))?.scope === 'level') return null
  return <FieldRow field={field} value={value} owner={owner} onChange={onChange} />
}
