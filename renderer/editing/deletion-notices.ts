import { tableOf, TABLES, type Item, type Level } from '@shared/model/level'
import { message } from '@shared/text/message'
import type { Session } from '../session/session'

const MOST_NAMED = 5

/** After a deletion, names whatever else had to change because it referred to what is gone. */
export function tellOfSideEffects(session: Session, before: Level): void {
  const level = session.level
  const changed = TABLES.flatMap((table) =>
    [...tableOf(level, table).values()].filter((item: Item) => item !== before[table].get(item.id)),
  )
  const names =
    changed
      .slice(0, MOST_NAMED)
      .map(({ name }) => name)
      .join(', ') + (changed.length > MOST_NAMED ? '…' : '')
  if (changed.length > 0) session.app.notify('info', message('deletion.wasInUse', { count: changed.length, names }))
  if (level.terrains.size < before.terrains.size) session.app.notify('info', message('deletion.terrain'))
}
