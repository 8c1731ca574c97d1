import isEqual from 'fast-deep-equal'
import type { Item, Level, Project, SharedTable } from '../../model/level'
import { freeSymbol } from '../../model/new-level'
import {
  GAME_SETTINGS,
  isLinked,
  isSharedTable,
  partIn,
  partsOf,
  valueIn,
  type Part,
  type PartValue,
} from '../../model/project/project'
import { gameSettingsOf } from '../../model/project/settings'
import { isMissing, keyOf, referencesOf } from '../../model/references'
import type { Editable } from '../patch'
import { nameObjectsByTag } from './tagging'

export const setLinked = (draft: Editable, part: Part, linked: boolean): void =>
  draft.apply({ type: 'linked', keys: new Map([[keyOf(part), linked]]) })

/** A level's definition as the project stores it. Its repairs and a terrain's symbol are the level's own affair. */
export function asShared(project: Project, table: SharedTable, own: Item<SharedTable>): Item<SharedTable> {
  const { repairs: _, ...item }: Item<SharedTable> & { repairs?: unknown } = own
  if (table !== 'terrains' || !('symbol' in item)) return item
  const { terrains } = project
  return { ...item, symbol: terrains.get(item.id)?.symbol ?? freeSymbol(terrains.values(), item.id, item.symbol) }
}

function publish(draft: Editable, part: Part): void {
  const { level } = draft
  if (!level.project) return
  const { shared } = level.project
  const from = partIn(shared, part)
  let to: PartValue | null = { ...shared.settings, ...gameSettingsOf(level.settings) }
  if (part.table !== 'settings') {
    const own = level[part.table].get(part.id)
    to = own ? asShared(shared, part.table, own) : null
  }
  if (!isEqual(from, to)) draft.apply({ type: 'shared', part, from, to })
  if (!to) setLinked(draft, part, false)
}

/**
 * Makes each edit of a linked part an edit of the project. Nothing shared may rest on one level, so a definition that
 * it names is shared with it, and an object is named by a tag.
 */
export function publishEdits(draft: Editable, before: Level): void {
  if (!draft.level.project) return
  const parts = new Map([...partsOf(before), ...partsOf(draft.level), GAME_SETTINGS].map((part) => [keyOf(part), part]))
  const edited = [...parts.values()].filter(
    (part) =>
      isLinked(draft.level, part) && (!isLinked(before, part) || valueIn(draft.level, part) !== valueIn(before, part)),
  )
  for (const part of edited) {
    if (part.table !== 'settings') nameObjectsByTag(draft, part)
    for (const { table, id } of part.table === 'settings' ? [] : referencesOf(draft.level, part)) {
      const { level } = draft
      if (!isSharedTable(table) || isMissing(level, { table, id }) || isLinked(level, { table, id })) continue
      if (level.project?.shared[table].has(id)) continue
      setLinked(draft, { table, id }, true)
      edited.push({ table, id })
    }
    publish(draft, part)
  }
}
