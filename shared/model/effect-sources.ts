import type { Cell } from '../grid/cell'
import { inPlayWith } from './in-play'
import { byId, type Level } from './level'
import { middleCell } from './objects/area'
import type { Placed } from './placement'
import type { Effect } from './schema'

/** An object that has effects. An NPC has those of the stand-ins in its tree. */
export interface EffectSource {
  placed: Placed<'props' | 'zones' | 'patrolRoutes' | 'npcs'>
  /** For a route, that of the waypoint. */
  cell: Cell
  effects: readonly Effect[]
}

function standInEffects(level: Level, treeId: string): Effect[] {
  return inPlayWith(level, [{ table: 'trees', id: treeId }]).flatMap(({ table, id }) => {
    const own = table === 'ownNodes' ? level.ownNodes.get(id) : undefined
    return own?.group === 'action' ? own.effects : []
  })
}

export function effectSources(level: Level): EffectSource[] {
  const byTree = new Map(
    Array.from(level.ownNodes.size > 0 ? level.trees.keys() : [], (id) => [id, standInEffects(level, id)]),
  )
  const sources: EffectSource[] = [
    ...byId(level.props).map((item): EffectSource => ({
      placed: { table: 'props', item },
      cell: item.cell,
      effects: item.usedBy === 'nobody' ? [] : item.effects,
    })),
    ...byId(level.zones).map((item): EffectSource => ({
      placed: { table: 'zones', item },
      cell: middleCell(item),
      effects: [...item.onEnter, ...item.onLeave],
    })),
    ...byId(level.patrolRoutes).flatMap((item) =>
      item.waypoints.map(({ cell, effects }): EffectSource => ({
        placed: { table: 'patrolRoutes', item },
        cell,
        effects,
      })),
    ),
    ...byId(level.npcs).map((item): EffectSource => ({
      placed: { table: 'npcs', item },
      cell: item.cell,
      effects: byTree.get(item.treeId ?? '') ?? [],
    })),
  ]
  return sources.filter(({ effects }) => effects.length > 0)
}
