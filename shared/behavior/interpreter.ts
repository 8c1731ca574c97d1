import type { FlatNode, FlatTree } from './flat-tree'
import { toTicks } from './ticks'

export type Status = 'success' | 'failure' | 'running'

/** All that one NPC's tree remembers, by node index. It is plain data, so that it can be copied and put back. */
export interface TreeState {
  /** What each node last answered. */
  status: (Status | 'halted' | 'fresh')[]
  /** The tick on which each node was last ticked or halted. */
  touchedAt: number[]
  /** One number for each node: a child's place, a count or a deadline. A leaf's is its own to use. */
  memory: number[]
}

/** The conditions and actions, which the host supplies. It answers failure for a type that it does not know. */
export interface Leaves {
  /** `isStart` is false when the node was left running by the tick before. */
  tick(node: FlatNode, isStart: boolean): Status
  /** Called for a running leaf that is given up. Its successor may have been ticked already. */
  halt(node: FlatNode): void
}

export interface TreeRun {
  tree: FlatTree
  state: TreeState
  leaves: Leaves
  /** The current tick. */
  now: number
}

export const newTreeState = (tree: FlatTree): TreeState => ({
  status: tree.map(() => 'fresh'),
  touchedAt: tree.map(() => -1),
  memory: tree.map(() => 0),
})

export const copyTreeState = ({ status, touchedAt, memory }: TreeState): TreeState => ({
  status: status.slice(),
  touchedAt: touchedAt.slice(),
  memory: memory.slice(),
})

/** Ticks a node, by default the root. */
export function tickTree(run: TreeRun, index = 0): Status {
  const status = answer(run, run.tree[index], run.state.status[index] !== 'running')
  run.state.status[index] = status
  run.state.touchedAt[index] = run.now
  return status
}

/** Halts a node, by default the root, and all that runs below it. */
export function haltTree(run: TreeRun, index = 0): void {
  if (run.state.status[index] !== 'running') return
  const node = run.tree[index]
  for (const child of node.children) haltTree(run, child)
  if (node.children.length === 0) run.leaves.halt(node)
  run.state.status[index] = 'halted'
  run.state.touchedAt[index] = run.now
}

function answer(run: TreeRun, node: FlatNode, isStart: boolean): Status {
  if (node.children.length === 0) return run.leaves.tick(node, isStart)
  if (node.type === 'sequence') return tickInOrder(run, node, isStart, 'success')
  if (node.type === 'selector') return tickInOrder(run, node, isStart, 'failure')
  if (node.type === 'parallel') return tickParallel(run, node, isStart)
  return node.children.length === 1 ? tickDecorator(run, node, isStart) : 'failure'
}

/** Goes on to the next child for as long as each answers `goOn`. */
function tickInOrder(run: TreeRun, { index, params, children }: FlatNode, isStart: boolean, goOn: Status): Status {
  const { memory } = run.state
  const wasRunning = isStart ? -1 : memory[index]
  let place = params.memory && !isStart ? wasRunning : 0
  let status = tickTree(run, children[place])
  while (status === goOn && place + 1 < children.length) status = tickTree(run, children[++place])
  if (wasRunning > place) haltTree(run, children[wasRunning])
  memory[index] = place
  return status
}

function tickParallel(run: TreeRun, { params, children }: FlatNode, isStart: boolean): Status {
  const threshold = (value: number): number => (value === 0 ? children.length : Math.min(value, children.length))
  let [successes, failures] = [0, 0]
  for (const child of children) {
    if (isStart || run.state.status[child] === 'running') tickTree(run, child)
    if (run.state.status[child] === 'success') successes++
    if (run.state.status[child] === 'failure') failures++
  }
  const hasFailed = failures >= threshold(Number(params.failures))
  const hasSucceeded = successes >= threshold(Number(params.successes))
  if (!hasFailed && !hasSucceeded && successes + failures < children.length) return 'running'
  for (const child of children) haltTree(run, child)
  return hasSucceeded && !hasFailed ? 'success' : 'failure'
}

function tickDecorator(run: TreeRun, { index, type, params, children }: FlatNode, isStart: boolean): Status {
  const { memory } = run.state
  const child = children[0]
  switch (type) {
    case 'invert':
    case 'succeed':
    case 'fail': {
      const status = tickTree(run, child)
      if (status === 'running') return status
      return type === 'succeed' || (type === 'invert' && status === 'failure') ? 'success' : 'failure'
    }
    case 'repeat':
    case 'retry': {
      if (isStart) memory[index] = 0
      const status = tickTree(run, child)
      if (status !== (type === 'repeat' ? 'success' : 'failure')) return status
      // One round a tick, so that a child that finishes at once cannot hang the tree.
      return ++memory[index] === params.times ? status : 'running'
    }
    case 'timeout':
      if (isStart) memory[index] = run.now + toTicks(Number(params.seconds))
      if (run.now < memory[index]) return tickTree(run, child)
      haltTree(run, child)
      return 'failure'
    case 'cooldown': {
      if (run.now < memory[index]) return 'failure'
      const status = tickTree(run, child)
      if (status !== 'running') memory[index] = run.now + toTicks(Number(params.seconds))
      return status
    }
    default:
      return 'failure'
  }
}
