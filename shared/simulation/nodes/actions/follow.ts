import { directionOf } from '../../../grid/angles'
import { cellOf, centreOf, distance, type Point } from '../../../grid/cell'
import { isLineClear } from '../../../navigation/clearance'
import { message } from '../../../text/message'
import { goTo, routerFor } from '../../movement/planning'
import { hasArrived, standingCell } from '../../movement/trip'
import { isActive, isCamera, isNamed, type NpcState } from '../../world/state'
import type { World } from '../../world/world'
import type { SoundNode } from '../../../behavior/flat-tree'
import type { Action } from '../leaf'
import { harmless } from '../../movement/standing'

/** This much further off than its place, it is still beside a leader who stands. */
const SLACK_CELLS = 0.75
/** It aims this far ahead of its place, which moves on while it walks there. */
const LEAD_CELLS = 1.25

function leaderOf({ state }: World, npc: NpcState, name: string): NpcState | undefined {
  return state.npcs
    .filter((other) => other !== npc && isActive(other) && isNamed(other, name))
    .reduce<NpcState | undefined>(
      (nearest, other) => (nearest && distance(npc, nearest) <= distance(npc, other) ? nearest : other),
      undefined,
    )
}

/** Its place when the leader is `ahead` cells further on. Where a wall is in the way, as in a corridor, it falls in behind. */
function placeBeside(world: World, npc: NpcState, node: SoundNode<'follow'>, leader: NpcState, ahead: number): Point {
  const [{ grid }, { cells }, onward] = [routerFor(world, npc, node), node.params, directionOf(leader.facing)]
  for (const side of leader.transit ? [] : [node.params.side, 180]) {
    const [{ x, y }, lead] = [directionOf((leader.facing + side) % 360), side === 180 ? 0 : ahead]
    const place = { x: leader.x + x * cells + onward.x * lead, y: leader.y + y * cells + onward.y * lead }
    if (grid.isOpen(...cellOf(place)) && isLineClear(grid, leader, place, 0.05)) return place
  }
  return centreOf(standingCell(leader))
}

export const follow: Action<'follow'> = {
  memory: null,
  tick(world, npc, node) {
    const leader = leaderOf(world, npc, node.params.leader)
    if (!leader || isCamera(npc)) return 'failure'
    const isLeaderMoving = leader.trip !== null && !hasArrived(leader.trip)
    // A leader who stands and looks about must not have it run round him.
    if (!isLeaderMoving && distance(npc, leader) <= node.params.cells + SLACK_CELLS) {
      if (npc.trip?.owner === node.index) npc.trip = null
      return 'running'
    }
    const goal = placeBeside(world, npc, node, leader, isLeaderMoving ? LEAD_CELLS : 0)
    goTo(world, npc, node, harmless(world, npc, cellOf(goal)), true)
    if (distance(npc, goal) <= LEAD_CELLS)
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
