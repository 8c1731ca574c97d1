import { referencesIn, type Reference } from '../model/fields/rewrite'
import { fieldsOf, type Level } from '../model/level'
import { hasStartWaypoint, isMissing, isSpawnedIn, SETTINGS, usesFrom, type Owner } from '../model/references'
import { EXPECTATIONS } from '../model/scenario/expectations'
import type { Expectation, Scenario } from '../model/schema'
import { reactingThings, tagsNeededBy } from '../model/in-play'
import { isTagInUse } from '../model/tags'
import { message, type Message } from '../text/message'
import { lacksNode, missingParams } from './problems/references'
import { missingTagParams } from './problems/tags'
import { needsOfPlaytest } from '../model/scenario/playtest-references'

/**
 * Why an expectation cannot be judged, if it cannot. It needs what it names, what its scenario's events, health and
 * playtest name, and all that the settings, the props, the zones and its NPC rest on. One that names no NPC rests on them all.
 */
export function missingNeed(level: Level, scenario: Scenario, expectation: Expectation): Message | undefined {
  const named = referencesIn(EXPECTATIONS[expectation.type].fields, expectation)
  const played = scenario.playtest ? needsOfPlaytest(scenario.playtest) : []
  const own = [...named, ...played, ...referencesIn(fieldsOf('scenarios'), { ...scenario, expectations: [] })].filter(
    (target) => !isSpawnedIn(scenario, target),
  )
  const namedIds = named.flatMap(({ table, id }) => (table === 'npcs' ? id : []))
  const npcs = [...level.npcs.values()].filter(({ id }) => namedIds.length === 0 || namedIds.includes(id))
  const owner: Owner = { table: 'scenarios', id: scenario.id }
  const types = played.filter(({ table }) => table === 'npcTypes')
  const roots = [
    ...named,
    ...types,
    ...npcs.map(({ id }): Reference => ({ table: 'npcs', id })),
    ...reactingThings(level),
  ]
  const missing = [...own.map((target) => ({ owner, target })), ...usesFrom(level, [...roots, SETTINGS])].find(
    ({ target }) => isMissing(level, target),
  )
  if (missing) return message('verdict.missing', missingParams(level, missing))
  const alone = { ...level, scenarios: new Map([[scenario.id, { ...scenario, expectations: [expectation] }]]) }
  const ownTags = tagsNeededBy(alone, [{ table: 'scenarios', id: scenario.id }]).filter(
    (need) => need.owner.table === 'scenarios',
  )
  const untagged = [...ownTags, ...tagsNeededBy(level, roots)].find((need) => !isTagInUse(level, need))
  if (untagged) return message('verdict.missingTag', missingTagParams(untagged))
  if (lacksNode(level, expectation)) return message('verdict.missingNode')
  const lost = npcs.find((npc) => npc.routeId !== null && !hasStartWaypoint(level, npc))
  return lost && message('verdict.missingWaypoint', { name: lost.name, number: lost.startWaypoint + 1 })
}
