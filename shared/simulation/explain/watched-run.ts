import type { FlatNode } from '../../behavior/flat-tree'
import { TreeRun, type Leaves } from '../../behavior/interpreter'
import type { Status } from '../../behavior/tree-state'
import { actionOf } from '../../model/trees/nodes'
import type { NpcStateKind } from '../../model/trees/states'
import { message, type Message } from '../../text/message'
import { contactWith } from '../senses/state'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'
import { TreeReading } from './nodes'
import type { LogEntry } from './types'

/** By its index, the reason that each node had on a tick. */
export type Notes = ({ tick: number; reason: Message } | undefined)[]

/** Word of a player that one NPC gave another. */
export interface Telling {
  listener: NpcState
  player: number
  /** The listener had no idea where they were. */
  isNews: boolean
}

/** Nothing is left undone when such an action is cut short, as it has no end of its own. */
const isOpenEnded = ({ type }: FlatNode): boolean => type === 'chase' || actionOf(type)?.neverEnds === true
/** It follows up a clue, and is meant to give way to better word. */
const givesWay = ({ type }: FlatNode): boolean => type === 'investigate' || type === 'search'

/** One tick of one tree, which changes nothing in how it runs, and keeps what is worth telling. */
export class WatchedRun extends TreeRun {
  readonly formerAction: number
  readonly formerState: NpcStateKind
  entries: LogEntry[] | undefined
  tellings: Telling[] | undefined
  /** The action that was last halted, and the sequence that was halted above it. */
  private haltedAction = -1
  private haltedSequence = -1
  /** The last node that failed by itself, unless it had failed on the tick before as well. */
  private newFailure = -1
  /** The last sequence that was told of. Those around it fail with it, and need no telling. */
  private broken = -1

  /** With `notes`, the reason of every node is put there, by its index. */
  constructor(
    private readonly world: World,
    readonly npc: NpcState,
    leaves: Leaves,
    private readonly notes: Notes | undefined,
  ) {
    super(npc.brain.tree, npc.brain.nodes, leaves, world.state.tick)
    this.formerAction = npc.brain.action
    this.formerState = npc.brain.state
  }

  override tick(index = 0): Status {
    const { tree, nodes } = this.npc.brain
    const node = tree[index]
    const former = nodes.touchedAt[index] === this.now - 1 ? nodes.status[index] : 'fresh'
    const status = node.type === 'alert' ? this.tickAlert(index) : super.tick(index)
    if (this.notes) this.notes[index] = { tick: this.now, reason: this.reading().reason(index) }
    if (status === 'failure') this.noteFailure(node, former)
    else if (status !== former && node.role === 'action' && !actionOf(node.type)?.state)
      this.tell('event', index, message('log.ran', this.about(index, index)))
    if (status === 'running' && this.haltedAction > index && this.broken < index) this.noteRestart(node)
    if (index === 0) this.finish()
    return status
  }

  override halt(index = 0): void {
    const { tree, nodes } = this.npc.brain
    if (nodes.status[index] !== 'running') return
    super.halt(index)
    const { role, type, children } = tree[index]
    if (role === 'action') this.haltedAction = index
    if (type === 'sequence' && this.haltedSequence < index && this.haltedAction > index) {
      const action = tree[this.haltedAction]
      const isLastStep = this.haltedAction >= children[children.length - 1]
      if (!isLastStep || !(isOpenEnded(action) || givesWay(action))) this.haltedSequence = index
    }
    if (index === 0) this.finish()
  }

  private reading(): TreeReading {
    return new TreeReading(this.world, this.npc)
  }

  private about(named: number, explained: number): { node: Message; why: Message } {
    return { node: this.reading().title(named), why: this.reading().reason(explained) }
  }

  private tell(kind: LogEntry['kind'], index: number, sentence: Message): void {
    const { authored, brain } = this.npc
    const node = { treeId: brain.tree[index].tree.id, id: brain.tree[index].id }
    ;(this.entries ??= []).push({ tick: this.now, npcId: authored.id, kind, node, sentences: [sentence] })
  }

  private tickAlert(index: number): Status {
    const [{ npcs }, player] = [this.world.state, this.npc.senses.target]
    const before = npcs.map(({ senses }) => contactWith(senses, player).lastKnown)
    const status = super.tick(index)
    npcs.forEach((listener, place) => {
      if (listener !== this.npc && contactWith(listener.senses, player).lastKnown !== before[place])
        (this.tellings ??= []).push({ listener, player, isNews: before[place] === null })
    })
    return status
  }

  private noteFailure(node: FlatNode, former: string): void {
    const { index, type, children } = node
    if (children.length === 0 || type === 'cooldown' || type === 'timeout')
      this.newFailure = former === 'failure' ? -1 : index
    if (type !== 'sequence' || node.role !== 'branch' || this.broken > index) return
    if (former === 'running' ? !this.wasAtItsEnd(node) : this.newFailure > index && this.hadBegun(node)) {
      this.broken = index
      this.tell('brokeOff', index, message('log.brokeOff', this.about(index, index)))
    }
  }

  /** Without memory, a step that has to run again takes a sequence back from a later one. */
  private noteRestart(node: FlatNode): void {
    const { status, touchedAt } = this.npc.brain.nodes
    const left = node.children.find((child) => status[child] === 'halted' && touchedAt[child] === this.now)
    const step = node.children.find((child) => status[child] === 'running')
    if (node.type !== 'sequence' || left === undefined || step === undefined || this.wasAtItsEnd(node)) return
    const [sequence, again, unfinished] = [node.index, step, left].map((index) => this.reading().title(index))
    this.broken = node.index
    this.tell('brokeOff', node.index, message('log.wentBack', { sequence, again, unfinished }))
  }

  private wasAtItsEnd({ children }: FlatNode): boolean {
    return this.haltedAction >= children[children.length - 1] && isOpenEnded(this.npc.brain.tree[this.haltedAction])
  }

  /** A sequence whose conditions do not hold has not begun. One has that got past them, or has done something. */
  private hadBegun({ children }: FlatNode): boolean {
    const { tree, nodes } = this.npc.brain
    if (children.length < 2 || this.newFailure < children[1]) return false
    const hasActed = ({ role, index }: FlatNode): boolean => role === 'action' && nodes.touchedAt[index] === this.now
    return tree[this.newFailure].role !== 'condition' || tree.slice(children[0], this.newFailure).some(hasActed)
  }

  /** What halted a node is known only once the whole tree has run. */
  private finish(): void {
    const { notes, haltedSequence, now } = this
    if (this.haltedAction < 0) return
    if (haltedSequence >= 0 && this.broken < 0)
      this.tell('brokeOff', haltedSequence, message('log.brokeOff', this.about(haltedSequence, haltedSequence)))
    if (!notes) return
    const { status, touchedAt } = this.npc.brain.nodes
    const reading = new TreeReading(this.world, this.npc, (index) => notes[index]?.reason)
    status.forEach((each, index) => {
      if (each === 'halted' && touchedAt[index] === now) notes[index] = { tick: now, reason: reading.reason(index) }
    })
  }
}
