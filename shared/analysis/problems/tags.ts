import { reactingThings, tagsNeededBy } from '../../model/in-play'
import { byId, tableOf, type Item, type Level } from '../../model/level'
import { byTag, isTagInUse, tablesFor, type TaggedTable } from '../../model/tags'
import { message, type Params } from '../../text/message'
import type { Survey } from './survey'
import type { Problem, QuickFix } from './types'

type Need = ReturnType<typeof tagsNeededBy>[number]

/** For a sentence about a tag that nothing has. */
export const missingTagParams = ({ owner, name, table, tag }: Need): Params => ({
  owner: message('reference.owner', { kind: message(`kind.${owner.table}`), name }),
  kind: message(`table.${table}`),
  tag,
})

function tagFix(level: Level, need: Need): QuickFix | undefined {
  for (const table of tablesFor(need)) {
    const namesake = byId<Item<TaggedTable>>(tableOf(level, table)).find(
      ({ name }) => name.toLowerCase() === need.tag.toLowerCase(),
    )
    if (namesake)
      return {
        label: message('problem.fix.tag', { name: namesake.name }),
        action: { type: 'tag', table, id: namesake.id, tag: need.tag },
      }
  }
  return undefined
}

/** A shared definition that nothing here uses may well name tags of other levels. */
export function* tagProblems({ level }: Survey): Generator<Problem> {
  const roots = (['npcs', 'scenarios'] as const).flatMap((table) =>
    byId<Item>(level[table]).map(({ id }) => ({ table, id })),
  )
  const needed = tagsNeededBy(level, [...roots, ...reactingThings(level)])
  for (const need of needed.filter((each) => !isTagInUse(level, each))) {
    const text = message('problem.missingTag', missingTagParams(need))
    yield {
      severity: 'error',
      code: 'missing-tag',
      message: text,
      cell: null,
      subject: need.owner,
      fix: tagFix(level, need),
    }
  }
  // An expectation looks at all the zones with a tag, and everything else at the first.
  const ofOneZone = needed.filter(({ table, owner }) => table === 'zones' && owner.table !== 'scenarios')
  for (const tag of new Set(ofOneZone.map((need) => need.tag))) {
    const [first, ...others] = byTag(level, 'zones').get(tag) ?? []
    for (const { id, name, cell } of others) {
      const text = message('problem.repeatedTag', { name, tag, other: first.name })
      yield { severity: 'warning', code: 'repeated-tag', message: text, cell, subject: { table: 'zones', id } }
    }
  }
}
