import { referencesIn, rewriteOrRemove, type Reference, type Rewrites } from './fields/rewrite'
import { fieldsOf, inOrder, listed, tableOf, TABLES, type Item, type Level, type TableName, type Tables } from './level'
import type { Npc, Scenario } from './schema'
import { SETTING_FIELDS, type Settings } from './settings'
import { comingsIn } from './scenario/cast'
import { playtestWithReferences } from './scenario/playtest-references'

// A reference to nothing that a file holds is kept, and listed as a problem. One that an edit would leave is cleared.

/** What holds a reference: an item, or the level's settings. */
export type Owner = Reference | { table: 'settings'; id: '' }
export const SETTINGS: Owner = { table: 'settings', id: '' }

export interface Use {
  owner: Owner
  target: Reference
}

export const keyOf = ({ table, id }: { table: Owner['table']; id: string }): string => `${table} ${id}`
export const isMissing = (level: Tables, { table, id }: Reference): boolean => !level[table].has(id)

/** A scenario may name an NPC that its own playtest spawns, which is no item of the level. */
export const isSpawnedIn = (scenario: Scenario | undefined, { table, id }: Reference): boolean =>
  table === 'npcs' && comingsIn(scenario).spawns.has(id)

export function referencesOf(level: Level, { table, id }: Owner): Reference[] {
  if (table === 'settings') return referencesIn(SETTING_FIELDS, level.settings)
  const item = tableOf(level, table).get(id)
  const references = item ? referencesIn(fieldsOf(table), item) : []
  return table === 'scenarios' ? references.filter((each) => !isSpawnedIn(level.scenarios.get(id), each)) : references
}

/** Each item that the owner names, once. */
function usesBy(level: Level, owner: Owner): Use[] {
  const targets = new Map(referencesOf(level, owner).map((target) => [keyOf(target), target]))
  return Array.from(targets.values(), (target) => ({ owner, target }))
}

export const allUses = (level: Level): Use[] =>
  [SETTINGS, ...TABLES.flatMap((table) => listed(level, table).map(({ id }) => ({ table, id })))].flatMap((owner) =>
    usesBy(level, owner),
  )

/** What the owners name, what that names in turn, and so on, the nearest first. */
export function usesFrom(level: Level, owners: readonly Owner[]): Use[] {
  const reached = new Map(owners.map((owner) => [keyOf(owner), owner]))
  const uses: Use[] = []
  for (const owner of reached.values()) {
    for (const use of usesBy(level, owner)) {
      uses.push(use)
      reached.set(keyOf(use.target), use.target)
    }
  }
  return uses
}

export const missingUses = (level: Level): Use[] => allUses(level).filter(({ target }) => isMissing(level, target))

/** Whether the waypoint that an NPC heads for first is on its route. With no route, there is only the first. */
export const hasStartWaypoint = (level: Tables, { routeId, startWaypoint }: Npc): boolean =>
  startWaypoint < Math.max(1, level.patrolRoutes.get(routeId ?? '')?.waypoints.length ?? 0)

export const startWaypointOf = (level: Tables, npc: Npc): number =>
  hasStartWaypoint(level, npc) ? npc.startWaypoint : 0

type Replacement = NonNullable<Rewrites['reference']>

function scenarioWithReferences(scenario: Scenario, replace: Replacement): Scenario | null {
  const reference: Replacement = (table, id) => (isSpawnedIn(scenario, { table, id }) ? id : replace(table, id))
  const rewritten = rewriteOrRemove(fieldsOf('scenarios'), scenario, { reference })
  const playtest = scenario.playtest && playtestWithReferences(scenario.playtest, reference)
  return rewritten && playtest !== scenario.playtest ? { ...rewritten, playtest } : rewritten
}

/** The very same item when nothing changes, and null when it cannot do without what is cleared. */
export const withReferences = <Table extends TableName>(
  table: Table,
  item: Item<Table>,
  reference: Replacement,
): Item<Table> | null =>
  table === 'scenarios'
    ? (scenarioWithReferences(item as Scenario, reference) as Item<Table> | null)
    : rewriteOrRemove(fieldsOf(table), item, { reference })

/** A level cannot do without a floor and a default profile, so the first of each stands in for one that is cleared. */
export function settingsWithReferences(level: Level, replace: Replacement): Settings {
  const reference: Replacement = (table, id) =>
    replace(table, id) ??
    (table === 'terrains' || table === 'profiles' ? inOrder<Item<typeof table>>(level[table])[0].id : null)
  return rewriteOrRemove(SETTING_FIELDS, level.settings, { reference }) ?? level.settings
}
