import { isSameTree, treeOf } from '../../behavior/flat-tree'
import { newTreeState } from '../../behavior/tree-state'
import { sameCell } from '../../grid/cell'
import { compareIds, markerOf, tableOf, type Item, type Level, type TableName } from '../../model/level'
import type { Npc } from '../../model/schema'
import { mapChanged } from '../world/changes'
import { spawnNpc, spawnPlayers } from '../world/spawn'
import type { NpcState, PlayerState } from '../world/state'
import type { World } from '../world/world'
import { newProgress } from '../brain/state'
import { toTicks } from '../../behavior/ticks'
import { authoredFor, comingsIn } from '../../model/scenario/cast'

function updateNpc(world: World, npc: NpcState, authored: Npc): NpcState {
  const before = npc.authored
  const tree = treeOf(world.level, authored)
  npc.authored = authored
  if (authored.health !== before.health) npc.health = authored.health
  if (authored.inReserve !== before.inReserve) npc.inReserve = authored.inReserve
  if (authored.facing !== before.facing) npc.facing = authored.facing
  if (authored.routeId !== before.routeId || authored.startWaypoint !== before.startWaypoint) {
    npc.patrol = newProgress(authored.startWaypoint)
  }
  const hasNewJob = authored.profileId !== before.profileId || authored.routeId !== before.routeId
  if (!isSameTree(tree, npc.brain.tree) || hasNewJob || (authored.speed === 0) !== (before.speed === 0)) {
    npc.brain = { ...npc.brain, tree, nodes: newTreeState(tree), action: -1 }
    npc.trip = npc.refuge = npc.use = npc.lookup = null
    npc.patrol.waitsFor = ''
  }
  return npc
}

/** What the run has made of an item is forgotten when the item is deleted, or one of these fields of it is edited. */
function kept<Table extends TableName, T>(
  [level, before]: [Level, Level],
  entries: ReadonlyMap<string, T>,
  table: Table,
  ...keys: (keyof Item<Table>)[]
): ReadonlyMap<string, T> {
  const isKept = (id: string): boolean => {
    const [now, then] = [tableOf(level, table).get(id), tableOf(before, table).get(id)]
    return now !== undefined && keys.every((key) => JSON.stringify(now[key]) === JSON.stringify(then?.[key]))
  }
  return entries.size > 0 ? new Map([...entries].filter(([id]) => isKept(id))) : entries
}

function forgetEdited({ level, state }: World, before: Level): void {
  const levels: [Level, Level] = [level, before]
  state.doorsOpen = kept(levels, state.doorsOpen, 'doors', 'open')
  state.doorLocks = kept(levels, state.doorLocks, 'doors', 'opensFor')
  state.doorsDue = kept(levels, state.doorsDue, 'doors', 'open', 'opensFor', 'closesAfter')
  state.linksEnabled = kept(levels, state.linksEnabled, 'links', 'enabled')
  state.lampsEnabled = kept(levels, state.lampsEnabled, 'lamps', 'enabled')
  state.propsEnabled = kept(levels, state.propsEnabled, 'props', 'enabled')
  state.propUses = kept(levels, state.propUses, 'props')
  for (const holder of [state, ...state.npcs])
    holder.variables = kept(levels, holder.variables, 'variables', 'scope', 'type', 'value')
}

/** The level's NPCs but for those that a game has removed, and those that it has spawned, in order of id. */
function npcsNow({ level, scenario, state }: World): Npc[] {
  const { removals } = comingsIn(scenario)
  const placed = [...level.npcs.values()].filter(({ id }) => toTicks(removals.get(id) ?? Infinity) > state.tick)
  const spawned = state.npcs.flatMap(({ arrival }) => (arrival && authoredFor(level, arrival)) ?? [])
  return [...placed, ...spawned].sort(compareIds)
}

/** Brings a run into line with an edit of its level. What the edit did not touch carries on. */
export function followEdit(world: World, before: Level): void {
  const { level, state, navigator, scenario } = world
  const isResized = level.width !== before.width || level.height !== before.height
  if (isResized) state.hunts = new Map()
  if (isResized) state.destroyed = state.clouds = state.noises = []
  forgetEdited(world, before)
  world.refreshMaps()
  const running = new Map(state.npcs.map((npc) => [npc.authored.id, npc]))
  state.npcs = npcsNow(world).map((authored) => {
    const npc = running.get(authored.id)
    return npc && !isResized && sameCell(npc.authored.cell, authored.cell)
      ? updateNpc(world, npc, authored)
      : { ...spawnNpc(navigator, scenario, authored), arrival: npc?.arrival ?? null }
  })
  const wasMarkerMoved = String(markerOf(level, 'player')?.cell) !== String(markerOf(before, 'player')?.cell)
  if (isResized || (wasMarkerMoved && !scenario.playerStart && !scenario.playtest)) {
    const isMoved = ({ number }: PlayerState): boolean => isResized || number === 1
    state.players = [
      ...spawnPlayers(level, scenario).filter(isMoved),
      ...state.players.filter((player) => !isMoved(player)),
    ]
  }
  mapChanged(world)
  world.mark('edit')
}
