import type { FlatTree } from '../../behavior/flat-tree'
import { newTreeState, type TreeState } from '../../behavior/tree-state'
import type { Cell } from '../../grid/cell'
import type { NpcStateKind, OwnNode } from '../../model/schema'

/** An NPC's behavior tree, and how far it has got. */
export interface Brain {
  tree: FlatTree
  nodes: TreeState
  /** The index of the action that gives it its state, or -1. */
  action: number
  state: NpcStateKind
  /** It has caught the player, who has not got away since. */
  hasCaught: boolean
}

export const newBrain = (tree: FlatTree): Brain => ({
  tree,
  nodes: newTreeState(tree),
  action: -1,
  state: 'idle',
  hasCaught: false,
})

// These two outlast the node that sets them, and other nodes read them, so they are the NPC's own.

export interface PatrolProgress {
  /** The waypoint that is pending. */
  waypoint: number
  isReturning: boolean
}

export type CoverFlaw = 'openToPlayer' | 'openToSmoke' | 'taken' | 'unreachable' | 'dearer'

/** Where a retreat is heading. */
export type Refuge = Readonly<{
  owner: number
  cell: Cell
  /** The reserved cover point; null when there was none to take. */
  coverId: string | null
  reached: boolean
  chosenAt: number
  /** The length of the route to it when it was chosen, in cells. */
  length: number
  passedOver: { coverId: string; flaw: CoverFlaw } | null
}>

/** The definition of the own action that gives the NPC its state, if one does. */
export const ownActionOf = ({ tree, action }: Brain): OwnNode | null => (action < 0 ? null : tree[action].own)

/** For programs: the state, or for an own action that action's name. */
export const stateNameOf = (brain: Brain): string => ownActionOf(brain)?.name ?? brain.state
