import { centreOf, rectHolds } from '@shared/grid/cell'
import { byId, inOrder, type Item, type TableName } from '@shared/model/level'
import { allObjects, cellsOf, type Placed } from '@shared/model/placement'
import { TREE_TEMPLATES } from '@shared/model/trees/templates'
import { Plus } from 'lucide-react'
import { useMemo, useState, type MouseEvent, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { focusName } from '../../commands/edit'
import { addTree, templateName } from '../../editing/adding'
import { t } from '../../session/language'
import type { Session } from '../../session/session'
import { refOf } from '../../session/stores/selection'
import { CommandButton } from '../../ui/CommandButton'
import { useLevel, useSession } from '../../ui/hooks'
import { byName, Empty, Hint, moveThroughEntries, Section } from '../../ui/layout'
import { Choice, MenuButton } from '../../ui/Menu'
import { TABLE_ICONS } from './icons'

const MOST_LISTED = 200

function Entry({
  table,
  item,
  onClick,
}: {
  table: TableName
  item: Item
  onClick: (event: MouseEvent) => void
}): ReactElement {
  const session = useSession()
  const Icon = TABLE_ICONS[table]
  return (
    <button
      className="entry"
      aria-pressed={useStore(session.selection, () => session.selection.has({ table, id: item.id }))}
      onClick={onClick}
      onDoubleClick={focusName}
      onContextMenu={(event) => session.contextMenu.openFor({ table, id: item.id }, event)}
    >
      <Icon size={14} aria-hidden />
      <span className="grow">{item.name}</span>
    </button>
  )
}

function choose(session: Session, placed: Placed, { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
  if (shiftKey || ctrlKey || metaKey) return session.selection.toggle(refOf(placed))
  session.selection.selectItem(placed.table, placed.item.id)
  const [cell] = cellsOf(placed)
  if (cell && !rectHolds(session.viewport.visibleCells(-2), cell)) session.viewport.reveal(centreOf(cell))
}

export function ObjectList(): ReactElement {
  const session = useSession()
  const level = useLevel()
  const [query, setQuery] = useState('')
  const found = useMemo(() => {
    const words = query.toLowerCase().split(/\s+/)
    const textOf = ({ table, item }: Placed): string =>
      [item.name, t(`kind.${table}`), ...item.properties.flatMap(({ name, value }) => [name, value])]
        .join(' ')
        .toLowerCase()
    return allObjects(level)
      .filter((placed) => query === '' || words.every((word) => textOf(placed).includes(word)))
      .sort((a, b) => (a.table === b.table ? byName(a.item.name, b.item.name) : 0))
  }, [level, query])
  return (
    <>
      <span className="input search">
        <input
          type="search"
          aria-label={t('objects.search')}
          placeholder={t('objects.search')}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      </span>
      <div className="scroll list" onKeyDown={moveThroughEntries}>
        {found.length === 0 && <Empty>{t(query ? 'objects.noMatch' : 'objects.empty')}</Empty>}
        {found.slice(0, MOST_LISTED).map((placed) => (
          <Entry key={placed.table + placed.item.id} {...placed} onClick={(event) => choose(session, placed, event)} />
        ))}
        {found.length > MOST_LISTED && <Hint>{t('objects.more', { count: found.length - MOST_LISTED })}</Hint>}
      </div>
    </>
  )
}

export function AddTreeMenu(): ReactElement {
  const session = useSession()
  return (
    <MenuButton label={t('treeEditor.new')} icon={Plus} iconOnly>
      {TREE_TEMPLATES.map((template) => (
        <Choice
          key={template.id}
          label={t('treeEditor.fromTemplate', { name: templateName(template) })}
          onChoose={() => {
            addTree(session, template)
            session.app.showTab('tree')
          }}
        />
      ))}
    </MenuButton>
  )
}

export function Library(): ReactElement {
  const session = useSession()
  const level = useLevel()
  const entries = (table: TableName, items: Item[]): ReactElement[] =>
    items.map((item) => (
      <Entry key={item.id} table={table} item={item} onClick={() => session.selection.selectItem(table, item.id)} />
    ))
  return (
    <div className="scroll" onKeyDown={moveThroughEntries}>
      <Section title={t('table.profiles')} actions={<CommandButton id="addProfile" tone="plain" />}>
        {entries('profiles', inOrder(level.profiles))}
      </Section>
      <Section title={t('table.npcTypes')} actions={<CommandButton id="addNpcType" tone="plain" />}>
        {entries('npcTypes', byId(level.npcTypes))}
      </Section>
      <Section title={t('table.trees')} actions={<AddTreeMenu />}>
        {entries('trees', byId(level.trees))}
      </Section>
      <div className="buttons">
        <CommandButton id="take" />
      </div>
    </div>
  )
}
