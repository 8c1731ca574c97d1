import { SHAREABLE_TABLES, takeDefinitions, type ShareableTable } from '@shared/edit/definitions'
import { tableOf, type Item, type Level } from '@shared/model/level'
import { useEffect, useState, type ReactElement } from 'react'
import { t } from '../../session/language'
import { Dialog } from '../../ui/Dialog'
import { useLevel, useSession } from '../../ui/hooks'
import { Checkbox } from '../../ui/inputs'
import { Hint, Section } from '../../ui/layout'
import { inListOrder } from '../../session/names'

/** Takes definitions from another level. */
export function TakeDialog(): ReactElement | null {
  const session = useSession()
  const level = useLevel()
  const [source, setSource] = useState<Level>()
  const [choices, setChoices] = useState<Record<string, boolean>>({})
  useEffect(
    () => void session.main.pickLevel().then((picked) => (picked ? setSource(picked) : session.app.closeDialog())),
    [session],
  )
  if (!source) return null
  const itemsOf = (table: ShareableTable): Item[] => inListOrder<Item>(tableOf(source, table).values())
  // What would replace something here is left for the designer to tick.
  const isWanted = (table: ShareableTable, id: string): boolean => choices[`${table} ${id}`] ?? !level[table].has(id)
  const wanted = SHAREABLE_TABLES.flatMap((table) => itemsOf(table).map(({ id }) => ({ table, id }))).filter(
    ({ table, id }) => isWanted(table, id),
  )
  const take = (): void => {
    session.app.closeDialog()
    session.document.change('edit.add', (draft) => takeDefinitions(draft, source, wanted))
  }
  return (
    <Dialog
      title={t('take.title')}
      size="wide"
      action={{ label: t('take.confirm', { count: wanted.length }), disabled: wanted.length === 0, run: take }}
    >
      <Hint>{t('take.hint')}</Hint>
      <div className="columns">
        {SHAREABLE_TABLES.filter((table) => source[table].size > 0).map((table) => (
          <Section key={table} title={t(`table.${table}`)}>
            {itemsOf(table).map(({ id, name }) => (
              <Checkbox
                key={id}
                label={level[table].has(id) ? t('take.replaces', { name }) : name}
                value={isWanted(table, id)}
                onChange={(isOn) => setChoices({ ...choices, [`${table} ${id}`]: isOn })}
              />
            ))}
          </Section>
        ))}
      </div>
    </Dialog>
  )
}
