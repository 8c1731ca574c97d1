import { applyToType, resetOverrides, type Scope } from '@shared/edit/overrides'
import {
  overriddenProperties,
  overridesOf,
  TYPED,
  typeOf,
  type TypedTable,
  type TypeTable,
} from '@shared/model/inheritance'
import type { Fields } from '@shared/model/fields/field'
import type { Item } from '@shared/model/level'
import { BookmarkPlus, Pencil, RotateCcw, Stamp } from 'lucide-react'
import type { ReactElement } from 'react'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import type { Form } from '../../ui/form'
import { useLevel, useSession } from '../../ui/hooks'
import { Hint } from '../../ui/layout'
import { Properties } from './Properties'

// The parts of a form that NPCs and props have alike, because they have types.

type Key<Table extends TypedTable | TypeTable> = keyof Item<Table> & string

interface TypedProps<Table extends TypedTable> {
  table: Table
  form: Form<Item<Table>>
}

const ICON_ONLY = { iconOnly: true, tone: 'plain' } as const

function useOverrides(
  table: TypedTable,
  items: readonly Item<TypedTable>[],
): (edit: typeof applyToType, scope: Scope) => () => void {
  const session = useSession()
  return (edit, scope) => () =>
    void session.document.change('edit.change', (draft) => items.forEach(({ id }) => edit(draft, table, id, scope)))
}

export function TypeRow<Table extends TypedTable>({ table, form }: TypedProps<Table>): ReactElement {
  const [session, level] = [useSession(), useLevel()]
  const { types } = TYPED[table]
  const type = level[types].get(form.shared('typeId') ?? '')
  return (
    <div className="trait">
      {form.row('typeId')}
      {type && (
        <Button
          label={t('npc.editType')}
          icon={Pencil}
          {...ICON_ONLY}
          onClick={() => session.selection.selectItem(types, type.id)}
        />
      )}
      {form.items.length === 1 && (
        <CommandButton
          id={table === 'npcs' ? 'addNpcType' : 'addPropType'}
          label={t('npc.saveAsType')}
          icon={BookmarkPlus}
          {...ICON_ONLY}
        />
      )}
    </div>
  )
}

/** A trait's row, marked where it is overridden. */
function Trait<Table extends TypedTable>({
  table,
  form,
  name,
}: TypedProps<Table> & { name: Key<Table> }): ReactElement {
  const run = useOverrides(table, form.items)
  const [row, traits]: [ReactElement | null, Fields] = [form.row(name), TYPED[table].traits]
  const isOverridden = row !== null && form.items.some((item) => overridesOf(item).includes(name))
  const label = t(traits[name].label)
  return (
    <div className={isOverridden ? 'trait overridden' : 'trait'}>
      {row}
      {isOverridden && (
        <Button
          {...ICON_ONLY}
          label={t('override.reset', { name: label })}
          icon={RotateCcw}
          onClick={run(resetOverrides, name)}
        />
      )}
      {isOverridden && form.items.length === 1 && (
        <Button
          {...ICON_ONLY}
          label={t('override.apply', { name: label })}
          icon={Stamp}
          onClick={run(applyToType, name)}
        />
      )}
    </div>
  )
}

function Overrides({ table, item }: { table: TypedTable; item: Item<TypedTable> }): ReactElement | null {
  const [level, run] = [useLevel(), useOverrides(table, [item])]
  const type = typeOf(level, table, item)
  if (!type) return null
  const count = item.overrides.length + overriddenProperties(level, table, item).length
  if (count === 0) return <Hint>{t('override.none', { name: type.name })}</Hint>
  return (
    <div className="summary">
      {t('override.count', { count, name: type.name })}
      <div className="buttons">
        <Button label={t('override.resetAll')} onClick={run(resetOverrides, null)} />
        <Button label={t('override.applyAll')} onClick={run(applyToType, null)} />
      </div>
    </div>
  )
}

export const Traits = <Table extends TypedTable>({
  table,
  form,
  first,
}: TypedProps<Table> & { first?: Key<Table>[] }): ReactElement => (
  <>
    {form.rows(first, TYPED[table].traits, (name) => (
      <Trait key={name} table={table} form={form} name={name} />
    ))}
    {form.items.length === 1 && <Overrides table={table} item={form.items[0]} />}
  </>
)

export function TypeFields<Table extends TypeTable>({
  form,
  first,
}: {
  form: Form<Item<Table>>
  first?: Key<Table>[]
}): ReactElement {
  const [{ properties }] = form.items
  return (
    <>
      {form.rows(['icon', 'color', ...(first ?? [])])}
      <Properties
        lists={[properties]}
        onChange={(rewrite, mergeKey) =>
          form.update({ properties: rewrite(properties) } as Partial<Item<Table>>, mergeKey)
        }
      />
    </>
  )
}
