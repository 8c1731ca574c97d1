import { referencesIn } from '../model/fields/rewrite'
import { fieldsOf, type Level } from '../model/level'
import { hasStartWaypoint, isMissing, SETTINGS, usesFrom, type Owner } from '../model/references'
import { EXPECTATIONS } from '../model/scenario/expectations'
import type { Expectation, Scenario } from '../model/schema'
import { zonesByTag } from '../model/tags'
import { message, type Message } from '../text/message'
import { missingParams } from './problems/references'
import { tagsNeededBy } from './problems/tags'

/**
 * Why an expectation cannot be judged, if it cannot. It needs what it names, what its scenario's events and health
 * name, and all that the settings and its NPC rest on. One that names no NPC rests on them all.
 */
export function missingNeed(level: Level, scenario: Scenario, expectation: Expectation): Message | undefined {
  const named = referencesIn(EXPECTATIONS[expectation.type].fields, expectation)
  const own = [...named, ...referencesIn(fieldsOf('scenarios'), { ...scenario, expectations: [] })]
  const namedIds = named.flatMap(({ table, id }) => (table === 'npcs' ? id : []))
  const npcs = [...level.npcs.values()].filter(({ id }) => namedIds.length === 0 || namedIds.includes(id))
  const owner: Owner = { table: 'scenarios', id: scenario.id }
  const missing = [
    ...own.map((target) => ({ owner, target })),
    ...usesFrom(level, [...named, ...npcs.map(({ id }): Owner => ({ table: 'npcs', id })), SETTINGS]),
  ].find(({ target }) => isMissing(level, target))
  if (missing) return message('verdict.missing', missingParams(level, missing))
  const untagged = tagsNeededBy(level, npcs).find(({ tag }) => !zonesByTag(level).has(tag))
  if (untagged) return message('verdict.missingTag', { name: untagged.tree.name, tag: untagged.tag })
  const lost = npcs.find((npc) => npc.routeId !== null && !hasStartWaypoint(level, npc))
  return lost && message('verdict.missingWaypoint', { name: lost.name, number: lost.startWaypoint + 1 })
}
