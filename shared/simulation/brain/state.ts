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
  /** The tick of the word of the player on which Attack last found no shot. */
  noShotFor: number
  /** The state before this one, and the ticks of its latest swaps back to such a state. */
  formerState: NpcStateKind
  swaps: readonly number[]
}

export const newBrain = (tree: FlatTree): Brain => ({
  tree,
  nodes: newTreeState(tree),
  action: -1,
  state: 'idle',
  hasCaught: false,
  noShotFor: -1,
  formerState: 'idle',
  swaps: [],
})

// These two outlast the node that sets them, and other nodes read them, so they are the NPC's own.

export interface PatrolProgress {
  /** The waypoint that is pending. */
  waypoint: number
  isReturning: boolean
  /** The meeting at which it waits for the others, or empty. */
  waitsFor: string
  /** The tick on which it last stopped waiting at one. */
  metAt: number
}

export const newProgress = (waypoint: number): PatrolProgress => ({
  waypoint,
  isReturning: false,
  waitsFor: '',
  metAt: -1,
})

export type CoverFlaw =
  'openToPlayer' | 'openToSmoke' | 'taken' | 'unreachable' | 'dearer' | 'dangerous' | 'hurts' | 'filtered'

/** The place that Retreat or Take position has chosen. */
export type Refuge = Readonly<{
  owner: number
  cell: Cell
  /** The place choice that it went by; null for Retreat's own, and for flight. */
  choiceId: string | null
  /** The reserved cover point; null for any other place. */
  coverId: string | null
  reached: boolean
  /** For a position, this is put forward to when it is reached. */
  chosenAt: number
  /** The length of the route to it when it was chosen, in cells. */
  length: number
  passedOver: { coverId: string; flaw: CoverFlaw } | null
}>

/** The definition of the own action that gives the NPC its state, if one does. */
export const ownActionOf = ({ tree, action }: Brain): OwnNode | null => (action < 0 ? null : tree[action].own)

/** For programs: the state, or for an own action that action's name. */
export const stateNameOf = (brain: Brain): string => ownActionOf(brain)?.name ?? brain.state

/** Where a searcher is going to look, and the hiding place to look into there. */
export type Lookup = Readonly<{ cell: Cell; propId: string | null }>
