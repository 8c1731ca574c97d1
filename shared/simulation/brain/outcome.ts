import { IN_ORDER } from '../../behavior/branches'
import type { FlatNode, SoundNode } from '../../behavior/flat-tree'
import { memoryOf } from '../../behavior/tree-state'
import { declarationOf, isNodeType } from '../../model/trees/nodes'
import { message, type Message } from '../../text/message'
import { ACTIONS, CONDITIONS } from '../nodes'
import { describeTrip, type ActionType, type ConditionType } from '../nodes/leaf'
import { describeRefuge } from '../places/holding'
import { detectionTicks, targetOf } from '../senses/senses'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'
import { describeInfluence, describeLight, describeVariable } from '../reactions/describe'
import { withBindings } from './think'
import { isQueuing } from '../movement/queues'

const reasonFor = <Type extends ConditionType>(world: World, npc: NpcState, node: SoundNode<Type>): Message | null =>
  CONDITIONS[node.type].reason(world, npc, node)

export function describeAction<Type extends ActionType>(
  world: World,
  npc: NpcState,
  node: SoundNode<Type>,
): Message | null {
  const action = ACTIONS[node.type]
  return action.explain
    ? action.explain(world, npc, node, memoryOf(npc.brain.nodes, node.index, action.memory))
    : describeTrip(npc)
}

/** The conditions that made a node succeed. */
function reasonsBelow(world: World, npc: NpcState, index: number): Message[] {
  const { tree, nodes } = npc.brain
  const node = tree[index]
  if (nodes.status[index] !== 'success') return []
  if (node.role === 'condition')
    return [reasonFor(world, npc, withBindings(world, npc, node))].filter((reason) => reason !== null)
  if (node.type === 'invert') {
    const child = tree[node.children[0]]
    const { type, own } = child
    if (own?.group === 'condition') return [message('reason.not', { condition: own.name })]
    if (child.role === 'condition' && child.type === 'compare')
      return [describeVariable(world, npc, child.params.variableId)].filter((reason) => reason !== null)
    const isCondition = isNodeType(type) && declarationOf(type)?.group === 'condition'
    return isCondition ? [message('reason.not', { condition: message(`node.${type}`) })] : []
  }
  const children =
    node.type === 'selector' ? [node.children[memoryOf(nodes, index, IN_ORDER.memory).place]] : node.children
  return children.flatMap((child) => reasonsBelow(world, npc, child))
}

/** The conditions that lead to a node, from the root down. */
function reasonsAbove(world: World, npc: NpcState, { index, parent }: FlatNode): Message[] {
  if (parent < 0) return []
  const above = npc.brain.tree[parent]
  const earlier = above.type === 'selector' ? [] : above.children.filter((child) => child < index)
  return [...reasonsAbove(world, npc, above), ...earlier.flatMap((child) => reasonsBelow(world, npc, child))]
}

/** Why the NPC does what it does, in sentences. */
export function describeOutcome(world: World, npc: NpcState): Message[] {
  const { brain, senses } = npc
  if (brain.state === 'down') return [message('outcome.down')]
  if (brain.state === 'reserve') return [message('outcome.reserve')]
  const node = brain.action < 0 ? undefined : brain.tree[brain.action]
  if (node?.role !== 'action') return [message(brain.tree.length > 0 ? 'outcome.noAction' : 'outcome.noTree')]
  const state = node.own?.name ?? message(`state.${brain.state}`)
  const hidingPlace = world.level.props.get(targetOf(world, npc)?.hiddenIn ?? '')
  const door = world.level.doors.get(npc.body.doorId ?? '')
  const reasons = reasonsAbove(world, npc, node)
  const join = (first: Message, second: Message): Message => message('outcome.and', { first, second })
  const status = npc.trip?.path.route.status ?? 'complete'
  const percent = Math.floor((100 * senses.suspicionTicks) / detectionTicks(npc))
  return [
    reasons.length > 0
      ? message('outcome.because', { state, reasons: reasons.reduce(join) })
      : message('outcome.plain', { state }),
    node.tree === brain.tree[0].tree ? null : message('outcome.inSubtree', { tree: node.tree.name }),
    npc.refuge && describeRefuge(world, npc.refuge),
    describeAction(world, npc, withBindings(world, npc, node)),
    isQueuing(npc) ? message('outcome.queuing') : null,
    door ? message('outcome.opening', { door: door.name }) : null,
    status === 'complete' ? null : message(`outcome.${status}`),
    percent > 0 && !senses.seesPlayer ? message('outcome.suspicious', { percent }) : null,
    senses.ignores && message('outcome.ignores'),
    senses.sawHide && hidingPlace ? message('outcome.knowsHiding', { prop: hidingPlace.name }) : null,
    describeLight(world, npc),
    describeInfluence(world, 'npcs', npc.authored.id),
  ].filter((sentence) => sentence !== null)
}
