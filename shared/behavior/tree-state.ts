import type { FlatTree } from './flat-tree'

export type Status = 'success' | 'failure' | 'running'

/** What a node keeps from one tick to the next: a flat record of its own type, or null for nothing. */
export type Memory = object | null

/** All that one NPC's tree remembers, by node index. It is plain data, so that it can be copied and put back. */
export interface TreeState {
  /** What each node last answered. */
  status: (Status | 'halted' | 'fresh')[]
  /** The tick on which each node was last ticked or halted. */
  touchedAt: number[]
  /** Null until the node first asks for it. */
  memories: Memory[]
}

export const newTreeState = (tree: FlatTree): TreeState => ({
  status: tree.map(() => 'fresh'),
  touchedAt: tree.map(() => -1),
  memories: tree.map(() => null),
})

export const copyTreeState = ({ status, touchedAt, memories }: TreeState): TreeState => ({
  status: status.slice(),
  touchedAt: touchedAt.slice(),
  memories: memories.map((memory) => memory && { ...memory }),
})

/** A selector tries every branch above the one that runs, so being tried and failing is not running. */
export const hasRun = ({ status, touchedAt }: TreeState, index: number, tick: number): boolean =>
  touchedAt[index] === tick && (status[index] === 'running' || status[index] === 'success')

/** The node's own memory, which starts as a copy of `first`. */
export const memoryOf = <Own extends Memory>({ memories }: TreeState, index: number, first: Own): Own =>
  first && ((memories[index] ??= Object.assign({}, first)) as Own)
