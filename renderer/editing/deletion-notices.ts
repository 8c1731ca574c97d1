import { tableOf, type Item, type Level, type TableName } from '@shared/model/level'
import { MENDERS } from '@shared/model/references'
import { message } from '@shared/text/message'
import { notify } from '../session/stores/app'
import { currentLevel } from '../session/stores/document'

const MOST_NAMED = 5

/** After a deletion, names whatever else had to change because it referred to what is gone. */
export function tellOfSideEffects(before: Level): void {
  const level = currentLevel()
  const changed = (Object.keys(MENDERS) as TableName[]).flatMap((table) =>
    [...tableOf(level, table).values()].filter((item: Item) => item !== before[table].get(item.id)),
  )
  const names =
    changed
      .slice(0, MOST_NAMED)
      .map(({ name }) => name)
      .join(', ') + (changed.length > MOST_NAMED ? '…' : '')
  if (changed.length > 0) notify('info', message('deletion.wasInUse', { count: changed.length, names }))
  if (level.terrains.size < before.terrains.size) notify('info', message('deletion.terrain'))
}
