import { toSeconds } from '../../behavior/ticks'
import type { FlatNode } from '../../behavior/flat-tree'
import { message, type Message } from '../../text/message'
import { withBindings } from '../brain/think'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'
import { whyAction } from './actions'
import { whyCondition } from './conditions'
import { whySenseless } from './sight'
import { titleOf } from './wording'

/** Puts what an NPC's nodes answered on this tick into words. It is exact when asked right after the node has run. */
export class TreeReading {
  constructor(
    private readonly world: World,
    private readonly npc: NpcState,
    /** The reasons that were noted as the nodes ran, where there are any. */
    private readonly noted?: (index: number) => Message | undefined,
  ) {}

  title(index: number): Message {
    const { tree } = this.npc.brain
    return titleOf(tree, tree[index])
  }

  /** Whether the node gave an answer on this tick. */
  hasAnswered(index: number): boolean {
    const { touchedAt, status } = this.npc.brain.nodes
    return touchedAt[index] === this.world.state.tick && status[index] !== 'halted'
  }

  /** For a node that has answered or been halted on this tick. */
  reason(index: number): Message {
    const [{ world, npc }, status] = [this, this.npc.brain.nodes.status[index]]
    if (status === 'halted' || status === 'fresh') return this.passedOver(index)
    const [known, node] = [this.noted?.(index), withBindings(world, npc, npc.brain.tree[index])]
    if (known) return known
    if (node.role === 'condition') return whyCondition(world, npc, node, status === 'success')
    if (node.role === 'action') return whyAction(world, npc, node, status)
    return node.role === 'branch' ? this.ofBranch(node) : message(node.refused ? 'why.circular' : 'why.broken')
  }

  /** Why this tick did not come to the node, or left it off. */
  passedOver(index: number): Message {
    const { tree, nodes } = this.npc.brain
    const { parent } = tree[index]
    if (parent < 0) return whySenseless(this.npc) ?? message('why.notYet')
    if (!this.hasAnswered(parent)) return this.passedOver(parent)
    const { type } = tree[parent]
    const last = this.lastAnswered(tree[parent])
    if (last === undefined || (type !== 'sequence' && type !== 'selector')) return this.reason(parent)
    const node = this.title(last)
    if (last > index) return message('why.remembered', { node })
    if (nodes.status[last] === 'failure') return this.failureOf(last)
    return message(type === 'selector' ? 'why.comesFirst' : 'why.waitsFor', { node })
  }

  private lastAnswered({ children }: FlatNode): number | undefined {
    return children.findLast((child) => this.hasAnswered(child))
  }

  /** Goes down to the step that is to blame, which says more than the branches above it. */
  private failureOf(index: number): Message {
    const node = this.npc.brain.tree[index]
    const passesItOn = node.role === 'branch' && (node.type === 'sequence' || node.type === 'subtree')
    const below = passesItOn ? this.lastAnswered(node) : undefined
    if (below !== undefined) return this.failureOf(below)
    return message('why.failed', { node: this.title(index), why: this.reason(index) })
  }

  private ofBranch(branch: FlatNode & { role: 'branch' }): Message {
    const { status, memories } = this.npc.brain.nodes
    const [last, own] = [this.lastAnswered(branch), status[branch.index]]
    const remembered = (key: string): number => Number(Reflect.get(memories[branch.index] ?? {}, key) ?? 0)
    if (branch.type === 'parallel') {
      const count = (wanted: string): number => branch.children.filter((child) => status[child] === wanted).length
      return message('why.parallel', { successes: count('success'), failures: count('failure') })
    }
    if (last === undefined && branch.type === 'timeout')
      return message('why.timeout', { seconds: branch.params.seconds })
    if (last === undefined) return message('why.cooldown', { seconds: toSeconds(remembered('readyAt')) })
    if (branch.type === 'selector' && own === 'failure') return message('why.allFailed')
    if (branch.type === 'sequence' && own === 'success') return message('why.allSucceeded')
    const node = this.title(last)
    if (status[last] === 'running') return message('why.runs', { node })
    const result =
      status[last] === 'failure' ? this.failureOf(last) : message('why.succeeded', { node, why: this.reason(last) })
    const isCounting = branch.type === 'repeat' || branch.type === 'retry'
    return isCounting ? message('why.rounds', { result, rounds: remembered('rounds') }) : result
  }
}
