import { centreOf, rectHolds } from '@shared/grid/cell'
import { propertiesOf, typeOf } from '@shared/model/inheritance'
import type { Level } from '@shared/model/level'
import { allObjects, cellsOf, type Placed } from '@shared/model/placement'
import { useMemo, useState, type MouseEvent, type ReactElement } from 'react'
import { t } from '../../session/language'
import type { Session } from '../../session/session'
import { refOf } from '../../session/stores/selection'
import { useLevel, useSession } from '../../ui/hooks'
import { Empty, Hint, moveThroughEntries, Section } from '../../ui/layout'
import { Entry } from './Entry'
import { byName } from '../../session/names'

const MOST_LISTED = 200

function choose(session: Session, placed: Placed, { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
  if (shiftKey || ctrlKey || metaKey) return session.selection.toggle(refOf(placed))
  session.selection.selectItem(placed.table, placed.item.id)
  const [cell] = cellsOf(placed)
  const { viewport } = session
  // To move a map that is all in view would only push some of it out.
  if (cell && !viewport.state.isFitted && !rectHolds(viewport.visibleCells(-2), cell)) viewport.reveal(centreOf(cell))
}

/** An object is listed under its type if it has one, and otherwise under its kind. */
const groupOf = (level: Level, { table, item }: Placed): string =>
  typeOf(level, table, item)?.name || t(`table.${table}`)

function textOf(level: Level, placed: Placed): string {
  const { table, item } = placed
  const properties = propertiesOf(level, table, item)
  const tags = 'tags' in item ? item.tags : []
  return [
    item.name,
    t(`kind.${table}`),
    groupOf(level, placed),
    ...tags,
    ...properties.flatMap(({ name, value }) => [name, value]),
  ]
    .join(' ')
    .toLowerCase()
}

function search(level: Level, query: string): Placed[] {
  const words = query.toLowerCase().split(/\s+/)
  const groups = new Map(allObjects(level).map((placed) => [placed, groupOf(level, placed)]))
  return [...groups]
    .filter(([placed]) => query === '' || words.every((word) => textOf(level, placed).includes(word)))
    .sort(([a, first], [b, second]) =>
      a.table === b.table ? byName(first, second) || byName(a.item.name, b.item.name) : 0,
    )
    .map(([placed]) => placed)
}

export function ObjectList(): ReactElement {
  const session = useSession()
  const level = useLevel()
  const [query, setQuery] = useState('')
  const found = useMemo(() => search(level, query), [level, query])
  const shown = found.slice(0, MOST_LISTED)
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
        {Array.from(new Set(shown.map((placed) => groupOf(level, placed))), (group) => (
          <Section key={group} title={group}>
            {shown
              .filter((placed) => groupOf(level, placed) === group)
              .map((placed) => (
                <Entry
                  key={placed.table + placed.item.id}
                  {...placed}
                  onClick={(event) => choose(session, placed, event)}
                />
              ))}
          </Section>
        ))}
        {found.length > MOST_LISTED && <Hint>{t('objects.more', { count: found.length - MOST_LISTED })}</Hint>}
      </div>
    </>
  )
}
