import { defaultOf, tagIn } from '../../model/fields/field'
import { isBinding, isPlaceWord } from '../../model/fields/operand'
import { valuesWithin } from '../../model/fields/rewrite'
import { fieldsOf, OBJECT_TABLES, type Item, type Level } from '../../model/level'
import { declarationOf } from '../../model/trees/nodes'
import { someNode, type Tree } from '../../model/trees/tree'
import { isTagInUse } from '../../model/tags'

export const EXPORT_VERSIONS = [1, 2] as const

/** To a runtime of version 1 a place is a zone's id, and anything else is nowhere. */
const isNewPlace = (level: Level, place: string): boolean =>
  isPlaceWord(place) || isTagInUse(level, { table: 'zones', isPlace: true, tag: tagIn(place) ?? '' })

/** `trees` are as exported, with each tag that means a zone turned into that zone's id. */
function needsVersion2(level: Level, trees: readonly Tree[]): boolean {
  const values = [
    ...OBJECT_TABLES.flatMap((table) =>
      [...level[table].values()].flatMap((item: Item) => valuesWithin(fieldsOf(table), item)),
    ),
    ...trees.flatMap((tree) => valuesWithin(fieldsOf('trees'), tree)),
  ]
  return (
    level.lamps.size > 0 ||
    level.settings.hazardsHurtPlayer ||
    [...level.props.values()].some(({ usedBy }) => usedBy !== 'nobody') ||
    trees.some(({ root }) => someNode(root, ({ type }) => declarationOf(type)?.isNew)) ||
    values.some(
      ({ field, value }) =>
        isBinding(value) ||
        (field.type === 'reference' && field.isPlace && isNewPlace(level, String(value))) ||
        (field.isNew && JSON.stringify(value) !== JSON.stringify(defaultOf(field))),
    )
  )
}

/** The lowest version whose runtimes play the level rightly. Those of a lower one refuse the export. */
export const exportVersionOf = (level: Level, trees: readonly Tree[]): (typeof EXPORT_VERSIONS)[number] =>
  needsVersion2(level, trees) ? 2 : 1
