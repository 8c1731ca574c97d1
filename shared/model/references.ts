import { inOrder, type Item, type Level, type TableName } from './level'
import { specOf } from './trees/nodes'
import type { NpcTraits, Settings, TreeNode } from './schema'

// Deleting an item and loading a merged file both leave references to mend. Each function here gives back
// the very same object when nothing in it dangles.

type Table = ReadonlyMap<string, unknown>

const orNull = (id: string | null, table: Table): string | null => (id !== null && table.has(id) ? id : null)

function withChanges<T extends object>(item: T, changes: Partial<T>): T {
  const differs = (Object.keys(changes) as (keyof T)[]).some((key) => changes[key] !== item[key])
  return differs ? { ...item, ...changes } : item
}

const keepKeys = (values: Record<string, number>, table: Table): Record<string, number> =>
  Object.keys(values).every((id) => table.has(id))
    ? values
    : Object.fromEntries(Object.entries(values).filter(([id]) => table.has(id)))

const keepItems = <T>(items: T[], keep: (item: T) => boolean): T[] => (items.every(keep) ? items : items.filter(keep))

const mendTraits = <T extends NpcTraits>(item: T, level: Level): T =>
  withChanges(item, {
    profileId: orNull(item.profileId, level.profiles),
    treeId: orNull(item.treeId, level.trees),
  } as Partial<T>)

function mendNode(node: TreeNode, level: Level): TreeNode {
  let { params } = node
  for (const [name, spec] of Object.entries(specOf(node.type)?.params ?? {})) {
    const dangles = spec.type === 'reference' && params[name] && !level[spec.table].has(String(params[name]))
    if (dangles) params = { ...params, [name]: '' }
  }
  const children = node.children.map((child) => mendNode(child, level))
  const same = children.every((child, index) => child === node.children[index])
  return withChanges(node, { params, children: same ? node.children : children })
}

export const MENDERS: { [Name in TableName]?: (item: Item<Name>, level: Level) => Item<Name> } = {
  presets: mendTraits,
  npcs: (npc, level) => {
    const waypoints = level.patrolRoutes.get(npc.routeId ?? '')?.waypoints ?? []
    return withChanges(mendTraits(npc, level), {
      routeId: orNull(npc.routeId, level.patrolRoutes),
      startWaypoint: npc.startWaypoint < waypoints.length ? npc.startWaypoint : 0,
    })
  },
  profiles: (profile, level) =>
    withChanges(profile, {
      terrainCosts: keepKeys(profile.terrainCosts, level.terrains),
      layerWeights: keepKeys(profile.layerWeights, level.layers),
    }),
  trees: (tree, level) => withChanges(tree, { root: mendNode(tree.root, level) }),
  scenarios: (scenario, level) =>
    withChanges(scenario, {
      npcHealth: keepKeys(scenario.npcHealth, level.npcs),
      events: keepItems(scenario.events, (event) => {
        if (event.type === 'door') return level.doors.has(event.doorId)
        if (event.type === 'link') return level.links.has(event.linkId)
        return event.type !== 'damage' || level.npcs.has(event.npcId)
      }),
      expectations: keepItems(
        scenario.expectations,
        (expectation) => !('npcId' in expectation) || expectation.npcId === null || level.npcs.has(expectation.npcId),
      ),
    }),
}

export function mendItem<Name extends TableName>(table: Name, item: Item<Name>, level: Level): Item<Name> {
  return MENDERS[table]?.(item, level) ?? item
}

export function mendSettings({ settings, layers, profiles, terrains }: Level): Settings {
  return withChanges(settings, {
    lightLayerId: orNull(settings.lightLayerId, layers),
    defaultProfileId: orNull(settings.defaultProfileId, profiles) ?? inOrder(profiles)[0].id,
    floorTerrainId: orNull(settings.floorTerrainId, terrains) ?? inOrder(terrains)[0].id,
  })
}
