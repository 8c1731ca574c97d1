import type { SoundNode } from '../../behavior/flat-tree'
import type { Memory, Status } from '../../behavior/tree-state'
import type { NodeTypeIn } from '../../model/trees/nodes'
import { message, type Message } from '../../text/message'
import { hasArrived } from '../movement/trip'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'
import type { Cell } from '../../grid/cell'
import type { Binding } from '../../model/fields/operand'
import { causeOf, placeOf } from '../reactions/values'

export type ConditionType = NodeTypeIn<'condition'>
export type ActionType = NodeTypeIn<'action'>

/** What a condition does. `Own` is the type of its memory, of which each NPC has a copy for each such node. */
export interface Condition<Type extends ConditionType, Own extends Memory = null> {
  /** What it remembers before its first tick. */
  memory: Own
  holds(world: World, npc: NpcState, node: SoundNode<Type>, memory: Own): boolean
  /** Why it held, as a clause of Outcome. A sequence with memory goes on after that has passed, and then it is null. */
  reason(world: World, npc: NpcState, node: SoundNode<Type>): Message | null
}

/** What an action does. `Own` is as for a condition. */
export interface Action<Type extends ActionType, Own extends Memory = null> {
  memory: Own
  /** `isStart` is false when the node was left running by the tick before. */
  tick(world: World, npc: NpcState, node: SoundNode<Type>, memory: Own, isStart: boolean): Status
  /** Lets go of what it holds when it is given up. Its trip is ended for it. */
  halt?(world: World, npc: NpcState, node: SoundNode<Type>): void
  /** A sentence of Outcome on how far it has got. Without this, Outcome says where the NPC is heading. */
  explain?(world: World, npc: NpcState, node: SoundNode<Type>, memory: Own): Message | null
}

/** Where a moving action has been told to head. Undefined for its usual goal, and null where that place is nowhere. */
export const placeFor = (
  world: World,
  npc: NpcState,
  { place }: { place: string | Binding },
): Cell | null | undefined => (place === '' ? undefined : placeOf(world, causeOf(npc), place))

export const inCells = (count: number): Message => message('outcome.cells', { count: Math.round(count) })

/** Null unless the NPC is on its way somewhere. */
export const describeTrip = ({ trip }: NpcState): Message | null =>
  trip && !hasArrived(trip) ? message('outcome.goal', { x: trip.goal[0], y: trip.goal[1] }) : null
