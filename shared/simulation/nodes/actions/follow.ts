import { directionOf } from '../../../grid/angles'
import { cellOf, distance, type Cell } from '../../../grid/cell'
import { itemsNamed } from '../../../model/tags'
import { isLineClear } from '../../../navigation/clearance'
import { message } from '../../../text/message'
import { goTo, routerFor } from '../../movement/planning'
import { hasArrived, standingCell } from '../../movement/trip'
import { isActive, isCamera, type NpcState } from '../../world/state'
import type { World } from '../../world/world'
import type { SoundNode } from '../../../behavior/flat-tree'
import type { Action } from '../leaf'

/** This much further off than its place, it is still beside a leader who stands. */
const SLACK_CELLS = 0.75

function leaderOf({ level, state }: World, npc: NpcState, name: string): NpcState | undefined {
  const named = itemsNamed(level, 'npcs', name)
  return state.npcs
    .filter((other) => other !== npc && isActive(other) && named.some(({ id }) => id === other.authored.id))
    .reduce<NpcState | undefined>(
      (nearest, other) => (nearest && distance(npc, nearest) <= distance(npc, other) ? nearest : other),
      undefined,
    )
}

/** Where a wall is in the way of its place, as in a corridor, it falls in behind. */
function placeBeside(world: World, npc: NpcState, node: SoundNode<'follow'>, leader: NpcState): Cell {
  const { grid } = routerFor(world, npc, node)
  for (const side of leader.transit ? [] : [node.params.side, 180]) {
    const { x, y } = directionOf((leader.facing + side) % 360)
    const place = { x: leader.x + x * node.params.cells, y: leader.y + y * node.params.cells }
    if (grid.isOpen(...cellOf(place)) && isLineClear(grid, leader, place, 0.05)) return cellOf(place)
  }
  return standingCell(leader)
}

export const follow: Action<'follow'> = {
  memory: null,
  tick(world, npc, node) {
    const leader = leaderOf(world, npc, node.params.leader)
    if (!leader || isCamera(npc)) return 'failure'
    const isNear = distance(npc, leader) <= node.params.cells + SLACK_CELLS
    // A leader who stands and looks about must not have it run round him.
    if (isNear && (!leader.trip || hasArrived(leader.trip))) {
      if (npc.trip?.owner === node.index) npc.trip = null
      return 'running'
    }
    goTo(world, npc, node, placeBeside(world, npc, node, leader), true)
    if (isNear)
      npc.steering.pace = Math.min(
        npc.steering.pace,
        (leader.authored.speed * leader.steering.pace) / npc.authored.speed,
      )
    return 'running'
  },
  explain(world, npc, { params }) {
    const leader = leaderOf(world, npc, params.leader)
    return leader ? message('outcome.following', { name: leader.authored.name }) : null
  },
}
