import type { FlatNode, LeafNode, SoundNode } from '../../behavior/flat-tree'
import { TreeRun, type Leaves } from '../../behavior/interpreter'
import { memoryOf, type Status } from '../../behavior/tree-state'
import { centreOf, distance } from '../../grid/cell'
import { NODES } from '../../model/trees/nodes'
import type { NpcStateKind } from '../../model/trees/states'
import { ACTIONS, CONDITIONS } from '../nodes'
import type { ActionType, ConditionType } from '../nodes/leaf'
import { isActive, type NpcState } from '../world/state'
import type { World } from '../world/world'
import { valuesIn, type Fields } from '../../model/fields/field'
import { boundTypeOf } from '../../model/trees/params'
import { causeOf, numberOf, valueOf } from '../reactions/values'
import { forgetClues } from '../senses/state'
import { changeState } from './flapping'
import { standSafely } from '../movement/standing'

/** One who is pushed this far from its refuge has left it. */
const REFUGE_CELLS = 1

type StateNode = SoundNode<ActionType & NpcStateKind>
const givesState = (node: SoundNode<ActionType>): node is StateNode => NODES[node.type].state !== null

/** One NPC's leaves, for one tick. */
class NpcLeaves implements Leaves {
  running: StateNode | undefined
  succeeded: StateNode | undefined
  /** The first condition that has answered otherwise than it did the last time. */
  flipped: LeafNode | undefined

  constructor(
    private readonly world: World,
    private readonly npc: NpcState,
  ) {}

  /** One that is bound to nothing, or to another type, keeps its default. */
  bound<Node extends FlatNode>(node: Node): Node {
    if (node.role === 'broken') return node
    const [cause, params] = [causeOf(this.npc), { ...valuesIn(node.params) }]
    const fields: Fields = NODES[node.type].params
    for (const [name, binding] of node.bindings) {
      const field = fields[name]
      const value =
        field.type === 'number'
          ? numberOf(this.world, cause, binding, field)
          : valueOf(this.world, cause, binding, boundTypeOf(field) ?? 'text')
      params[name] = value ?? params[name]
    }
    return { ...node, params }
  }

  tick(node: LeafNode, isStart: boolean): Status {
    if (node.role === 'condition') {
      const answer = this.holds(node) ? 'success' : 'failure'
      const former = this.npc.brain.nodes.status[node.index]
      if (former !== 'fresh' && answer !== former) this.flipped ??= node
      return answer
    }
    const status = this.act(node, isStart)
    if (status !== 'running') this.endTrip(node)
    if (status === 'running' && givesState(node)) this.running = node
    if (status === 'success' && givesState(node)) this.succeeded = node
    return status
  }

  halt(node: LeafNode): void {
    this.endTrip(node)
    if (node.role === 'action') this.release(node)
    if (this.running?.index === node.index) this.running = undefined
  }

  private holds<Type extends ConditionType>(node: SoundNode<Type>): boolean {
    const condition = CONDITIONS[node.type]
    return condition.holds(this.world, this.npc, node, memoryOf(this.npc.brain.nodes, node.index, condition.memory))
  }

  private act<Type extends ActionType>(node: SoundNode<Type>, isStart: boolean): Status {
    const action = ACTIONS[node.type]
    return action.tick(this.world, this.npc, node, memoryOf(this.npc.brain.nodes, node.index, action.memory), isStart)
  }

  private release<Type extends ActionType>(node: SoundNode<Type>): void {
    ACTIONS[node.type].halt?.(this.world, this.npc, node)
  }

  /** Only this node's own: its successor may have set off already. */
  private endTrip({ index }: LeafNode): void {
    if (this.npc.trip?.owner === index) this.npc.trip = null
  }
}

/** The node as it runs on this tick. */
export const withBindings = <Node extends FlatNode>(world: World, npc: NpcState, node: Node): Node =>
  new NpcLeaves(world, npc).bound(node)

export function think(world: World, npc: NpcState): void {
  const { brain, senses, steering, refuge } = npc
  const leaves = new NpcLeaves(world, npc)
  const run = world.runTree?.(npc, leaves) ?? new TreeRun(brain.tree, brain.nodes, leaves, world.state.tick)
  steering.gaze = steering.closeInOn = null
  steering.pace = 1
  if (!isActive(npc)) {
    run.halt()
    npc.refuge = npc.trip = null
    forgetClues(senses)
    brain.action = -1
    brain.state = npc.inReserve ? 'reserve' : 'down'
    return
  }
  // One who leans out to attack is still in its cover.
  if (
    refuge?.reached &&
    refuge.coverId &&
    brain.state !== 'attack' &&
    distance(npc, centreOf(refuge.cell)) > REFUGE_CELLS
  )
    npc.refuge = null
  if (brain.tree.length > 0) run.tick()
  const action = leaves.running ?? leaves.succeeded
  brain.action = action?.index ?? -1
  changeState(world, npc, action?.type ?? 'idle', leaves.flipped ?? action)
  standSafely(world, npc)
}
