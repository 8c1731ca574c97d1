import { BRANCHES, IN_ORDER, type Children } from './branches'
import type { BranchType, FlatNode, FlatTree, LeafNode, SoundNode } from './flat-tree'
import { memoryOf, type Status, type TreeState } from './tree-state'

/** The conditions and actions, which the host supplies. */
export interface Leaves {
  /** The node with the present value of each parameter that is bound. */
  bound<Node extends FlatNode>(node: Node): Node
  /** `isStart` is false when the node was left running by the tick before. */
  tick(node: LeafNode, isStart: boolean): Status
  /** Called for a running leaf that is given up. Its successor may have been ticked already. */
  halt(node: LeafNode): void
}

/** One tick of one tree. */
export class TreeRun implements Children {
  constructor(
    private readonly tree: FlatTree,
    private readonly state: TreeState,
    private readonly leaves: Leaves,
    readonly now: number,
  ) {}

  /** Ticks a node, by default the root. */
  tick(index = 0): Status {
    const node = this.tree[index]
    const { status: answers, touchedAt } = this.state
    const former = answers[index]
    const status = this.answer(node.bindings.length > 0 ? this.leaves.bound(node) : node, former !== 'running')
    if (status !== former) answers[index] = status
    touchedAt[index] = this.now
    return status
  }

  /** Halts a node, by default the root, and all that runs below it. */
  halt(index = 0): void {
    if (this.state.status[index] !== 'running') return
    const node = this.tree[index]
    for (const child of node.children) this.halt(child)
    if (node.role !== 'branch' && node.role !== 'broken') this.leaves.halt(node)
    this.state.status[index] = 'halted'
    this.state.touchedAt[index] = this.now
  }

  lastAnswer(index: number): TreeState['status'][number] {
    return this.state.status[index]
  }

  private answer(node: FlatNode, isStart: boolean): Status {
    // Most nodes are these two, and a direct call is several times as quick as one that is looked up.
    if (node.role === 'branch' && (node.type === 'sequence' || node.type === 'selector'))
      return IN_ORDER.tick(this, node, memoryOf(this.state, node.index, IN_ORDER.memory), isStart)
    if (node.role === 'branch') return this.tickBranch(node, isStart)
    return node.role === 'broken' ? 'failure' : this.leaves.tick(node, isStart)
  }

  private tickBranch<Type extends BranchType>(node: SoundNode<Type>, isStart: boolean): Status {
    const branch = BRANCHES[node.type]
    return branch.tick(this, node, memoryOf(this.state, node.index, branch.memory), isStart)
  }
}
