import { CATALOGUE } from '../text/catalogue'
import type { Language, MessageKey } from '../text/message'
import { translate } from '../text/translate'
import { DEFINITION_TABLES, tableOf, type Item, type Level } from './level'

/** Names what every new level starts with in the designer's language. Ids stay the same in all of them. */
export function withNamesIn(language: Language, level: Level): Level {
  const renamed = (item: Item): Item => {
    const key = `default.${item.id}` as MessageKey
    return key in CATALOGUE && item.name === translate({ key }) ? { ...item, name: translate({ key }, language) } : item
  }
  const tables = DEFINITION_TABLES.map((table) => [
    table,
    new Map(Array.from(tableOf(level, table), ([id, item]) => [id, renamed(item)])),
  ])
  return { ...level, ...Object.fromEntries(tables) }
}
