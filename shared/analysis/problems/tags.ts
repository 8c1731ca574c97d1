import { tagsIn } from '../../model/fields/rewrite'
import { byId, fieldsOf, type Level } from '../../model/level'
import type { Npc, Tree } from '../../model/schema'
import { zonesByTag } from '../../model/tags'
import { message } from '../../text/message'
import type { Survey } from './survey'
import type { Problem } from './types'

/** The tags that the trees of these NPCs name. A shared tree that nobody here runs may well name others. */
export function tagsNeededBy(level: Level, npcs: readonly Npc[]): { tree: Tree; tag: string }[] {
  const run = new Set(npcs.map(({ treeId }) => treeId))
  const trees = byId(level.trees).filter(({ id }) => run.has(id))
  return trees.flatMap((tree) => tagsIn(fieldsOf('trees'), tree).map((tag) => ({ tree, tag })))
}

export function* tagProblems({ level }: Survey): Generator<Problem> {
  const needed = tagsNeededBy(level, [...level.npcs.values()])
  for (const { tree, tag } of needed.filter((need) => !zonesByTag(level).has(need.tag))) {
    const zone = byId(level.zones).find(({ name }) => name.toLowerCase() === tag.toLowerCase())
    yield {
      severity: 'error',
      code: 'missing-tag',
      message: message('problem.missingTag', { name: tree.name, tag }),
      cell: null,
      subject: { table: 'trees', id: tree.id },
      fix: zone && {
        label: message('problem.fix.tag', { name: zone.name }),
        action: { type: 'tagZone', id: zone.id, tag },
      },
    }
  }
  for (const tag of new Set(needed.map((need) => need.tag))) {
    const [first, ...others] = zonesByTag(level).get(tag) ?? []
    for (const { id, name, cell } of others) {
      const text = message('problem.repeatedTag', { name, tag, other: first.name })
      yield { severity: 'warning', code: 'repeated-tag', message: text, cell, subject: { table: 'zones', id } }
    }
  }
}
