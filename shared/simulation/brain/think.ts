import type { FlatNode } from '../../behavior/flat-tree'
import { haltTree, tickTree, type Leaves, type Status, type TreeRun } from '../../behavior/interpreter'
import { centreOf, distance } from '../../grid/cell'
import type { NpcStateKind } from '../../model/schema'
import { ACTIONS } from '../nodes/actions'
import { CONDITIONS } from '../nodes/conditions'
import type { Action, Condition } from '../nodes/leaf'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'

const conditions = new Map<string, Condition>(Object.entries(CONDITIONS))
const actions = new Map<string, Action>(Object.entries(ACTIONS))
/** One who is pushed this far from its refuge has left it. */
const REFUGE_CELLS = 1

/** One NPC's leaves, for one tick. */
class NpcLeaves implements Leaves {
  running = -1
  succeeded = -1

  constructor(
    private readonly world: World,
    private readonly npc: NpcState,
  ) {}

  tick(node: FlatNode, isStart: boolean): Status {
    const { world, npc } = this
    const action = actions.get(node.type)
    if (!action) return conditions.get(node.type)?.(world, npc, node) ? 'success' : 'failure'
    const status = action(world, npc, node, isStart)
    if (status === 'running') this.running = node.index
    else if (npc.trip?.owner === node.index) npc.trip = null
    // An alert takes no time, and is no state.
    if (status === 'success' && node.type !== 'alert') this.succeeded = node.index
    return status
  }

  /** Releases only what this node holds: its successor may have set a route already. */
  halt({ index }: FlatNode): void {
    const { npc } = this
    if (npc.trip?.owner === index) npc.trip = null
    if (npc.refuge?.owner === index) npc.refuge = null
    if (this.running === index) this.running = -1
  }
}

const runOf = (world: World, npc: NpcState, leaves: Leaves): TreeRun => ({
  tree: npc.tree,
  state: npc.treeState,
  leaves,
  now: world.state.tick,
})

export function think(world: World, npc: NpcState): void {
  const leaves = new NpcLeaves(world, npc)
  npc.gaze = npc.lunge = null
  if (npc.health === 0) {
    haltTree(runOf(world, npc, leaves))
    npc.refuge = npc.lastKnown = npc.noise = null
    npc.action = -1
    npc.kind = 'down'
    return
  }
  const { refuge } = npc
  if (refuge?.reached && refuge.coverId && distance(npc, centreOf(refuge.cell)) > REFUGE_CELLS) npc.refuge = null
  if (npc.tree.length > 0) tickTree(runOf(world, npc, leaves))
  npc.action = leaves.running >= 0 ? leaves.running : leaves.succeeded
  npc.kind = npc.action < 0 ? 'idle' : (npc.tree[npc.action].type as NpcStateKind)
}
