import type { Fields } from '@shared/model/fields/field'
import type { MessageKey } from '@shared/text/message'
import type { ReactElement } from 'react'
import { t } from '../session/language'
import { FieldRow } from './FieldRow'
import { Select, type Option } from './inputs'
import { Row, Section } from './layout'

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
    return this.items.every((item) => item[key] === value) ? value : undefined
  }

  row(key: KeyOf<T>): ReactElement | null {
    const field = this.fields[key]
    // Several in one cell is never what is meant.
    if (field.type === 'cell' && this.items.length > 1) return null
    return <FieldRow key={key} field={field} value={this.shared(key)} onChange={this.setter(key)} />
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
