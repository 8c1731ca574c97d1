import { newTreeState } from '../../behavior/tree-state'
import { sameCell } from '../../grid/cell'
import { byId, markerOf, type Level } from '../../model/level'
import type { Npc } from '../../model/schema'
import { mapChanged } from '../world/changes'
import { spawnNpc, spawnPlayer, treeOf } from '../world/spawn'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'

function updateNpc(world: World, npc: NpcState, authored: Npc): NpcState {
  const before = npc.authored
  const tree = treeOf(world.level, authored)
  npc.authored = authored
  if (authored.health !== before.health) npc.health = authored.health
  if (authored.facing !== before.facing) npc.facing = authored.facing
  if (authored.routeId !== before.routeId || authored.startWaypoint !== before.startWaypoint) {
    npc.patrol = { waypoint: authored.startWaypoint, isReturning: false }
  }
  const hasNewJob = authored.profileId !== before.profileId || authored.routeId !== before.routeId
  if (tree !== npc.brain.tree || hasNewJob || (authored.speed === 0) !== (before.speed === 0)) {
    npc.brain = { ...npc.brain, tree, nodes: newTreeState(tree), action: -1 }
    npc.trip = npc.refuge = null
  }
  return npc
}

/** Brings a run into line with an edit of its level. What the edit did not touch carries on. */
export function followEdit(world: World, before: Level): void {
  const { level, state, navigator, scenario } = world
  const isResized = level.width !== before.width || level.height !== before.height
  if (isResized) state.destroyed = state.clouds = state.noises = []
  state.doorsOpen = new Map(
    [...state.doorsOpen].filter(([id]) => level.doors.get(id)?.open === before.doors.get(id)?.open),
  )
  state.linksEnabled = new Map(
    [...state.linksEnabled].filter(([id]) => level.links.get(id)?.enabled === before.links.get(id)?.enabled),
  )
  world.refreshMaps()
  const running = new Map(isResized ? [] : state.npcs.map((npc) => [npc.authored.id, npc]))
  state.npcs = byId(level.npcs).map((authored) => {
    const npc = running.get(authored.id)
    return npc && sameCell(npc.authored.cell, authored.cell)
      ? updateNpc(world, npc, authored)
      : spawnNpc(navigator, scenario, authored)
  })
  const wasMarkerMoved = String(markerOf(level, 'player')?.cell) !== String(markerOf(before, 'player')?.cell)
  if (isResized || (wasMarkerMoved && !scenario.playerStart)) state.player = spawnPlayer(level, scenario)
  mapChanged(world)
  world.mark('edit')
}
