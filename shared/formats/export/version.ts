import { defaultOf, tagIn } from '../../model/fields/field'
import { isBinding, isPlaceWord } from '../../model/fields/operand'
import { valuesWithin } from '../../model/fields/rewrite'
import { fieldsOf, OBJECT_TABLES, type Item, type Level } from '../../model/level'
import { declarationOf } from '../../model/trees/nodes'
import type { Tree, TreeNode } from '../../model/trees/tree'
import { isTagInUse } from '../../model/tags'

export const EXPORT_VERSIONS = [1, 2] as const

/** To a runtime of version 1 a place is a zone's id, and anything else is nowhere. */
const isNewPlace = (level: Level, place: string): boolean =>
  isPlaceWord(place) || isTagInUse(level, { table: 'zones', isPlace: true, tag: tagIn(place) ?? '' })

const newTypesIn = ({ type, children }: TreeNode): string[] => [
  ...(declarationOf(type)?.isNew ? [type] : []),
  ...children.flatMap(newTypesIn),
]

/**
 * What the level uses that a runtime of version 1 would play wrongly, so that a runtime can name what it lacks.
 * `trees` are as exported, with each tag that means a zone turned into that zone's id.
 */
export function needsOf(level: Level, trees: readonly Tree[]): string[] {
  const values = [
    ...OBJECT_TABLES.flatMap((table) =>
      [...level[table].values()].flatMap((item: Item) => valuesWithin(fieldsOf(table), item)),
    ),
    ...trees.flatMap((tree) => valuesWithin(fieldsOf('trees'), tree)),
  ]
  const needs = new Set(trees.flatMap(({ root }) => newTypesIn(root)))
  if (level.lamps.size > 0) needs.add('lamps')
  if (level.settings.hazardsHurtPlayer) needs.add('hazardsHurtPlayer')
  if ([...level.props.values()].some(({ usedBy }) => usedBy !== 'nobody')) needs.add('props')
  for (const { field, value, key } of values) {
    if (isBinding(value)) needs.add('bindings')
    else if (field.type === 'reference' && field.isPlace && isNewPlace(level, String(value))) needs.add('places')
    else if (field.isNew && JSON.stringify(value) !== JSON.stringify(defaultOf(field))) needs.add(key)
  }
  return [...needs].sort()
}

/** The version is the lowest whose runtimes play the level rightly. Those of a lower one refuse the export. */
export const versionFor = (needs: string[]): { formatVersion: (typeof EXPORT_VERSIONS)[number]; needs: string[] } => ({
  formatVersion: needs.length > 0 ? 2 : 1,
  needs,
})
