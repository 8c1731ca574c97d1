import type { BranchType, SoundNode } from './flat-tree'
import { toTicks } from './ticks'
import type { Memory, Status } from './tree-state'

/** What a branch can do with the nodes below it, each named by its index. */
export interface Children {
  /** The current tick. */
  readonly now: number
  tick(index: number): Status
  halt(index: number): void
  lastAnswer(index: number): Status | 'halted' | 'fresh'
}

export interface Branch<Type extends BranchType, Own extends Memory = Memory> {
  /** What it remembers before its first tick. */
  memory: Own
  /** `isStart` is false when the node was left running by the tick before. */
  tick(run: Children, node: SoundNode<Type>, memory: Own, isStart: boolean): Status
}

/** A sequence goes on to the next child for as long as each succeeds, and a selector for as long as each fails. */
export const IN_ORDER: Branch<'sequence' | 'selector', { place: number }> = {
  memory: { place: 0 },
  tick(run, { type, params, children }, memory, isStart) {
    const goOn = type === 'sequence' ? 'success' : 'failure'
    const wasRunning = isStart ? -1 : memory.place
    let place = params.memory && !isStart ? wasRunning : 0
    let status = run.tick(children[place])
    while (status === goOn && place + 1 < children.length) status = run.tick(children[++place])
    if (wasRunning > place) run.halt(children[wasRunning])
    if (status !== 'failure') memory.place = place
    return status
  },
}

const parallel: Branch<'parallel', null> = {
  memory: null,
  tick(run, { params, children }, _, isStart) {
    const threshold = (value: number): number => (value === 0 ? children.length : Math.min(value, children.length))
    let [successes, failures] = [0, 0]
    for (const child of children) {
      if (isStart || run.lastAnswer(child) === 'running') run.tick(child)
      if (run.lastAnswer(child) === 'success') successes++
      if (run.lastAnswer(child) === 'failure') failures++
    }
    const hasFailed = failures >= threshold(params.failures)
    const hasSucceeded = successes >= threshold(params.successes)
    if (!hasFailed && !hasSucceeded && successes + failures < children.length) return 'running'
    for (const child of children) run.halt(child)
    return hasSucceeded && !hasFailed ? 'success' : 'failure'
  },
}

const answering = (
  answers: Record<'success' | 'failure', Status>,
): Branch<'invert' | 'succeed' | 'fail' | 'subtree', null> => ({
  memory: null,
  tick(run, { children }) {
    const status = run.tick(children[0])
    return status === 'running' ? status : answers[status]
  },
})

const againAfter = (goOn: Status): Branch<'repeat' | 'retry', { rounds: number }> => ({
  memory: { rounds: 0 },
  tick(run, { params, children }, memory, isStart) {
    if (isStart) memory.rounds = 0
    const status = run.tick(children[0])
    if (status !== goOn) return status
    // One round a tick, so that a child that finishes at once cannot hang the tree.
    return ++memory.rounds === params.times ? status : 'running'
  },
})

const timeout: Branch<'timeout', { endsAt: number }> = {
  memory: { endsAt: 0 },
  tick(run, { params, children }, memory, isStart) {
    if (isStart) memory.endsAt = run.now + toTicks(params.seconds)
    if (run.now < memory.endsAt) return run.tick(children[0])
    run.halt(children[0])
    return 'failure'
  },
}

const cooldown: Branch<'cooldown', { readyAt: number }> = {
  memory: { readyAt: 0 },
  tick(run, { params, children }, memory) {
    if (run.now < memory.readyAt) return 'failure'
    const status = run.tick(children[0])
    if (status !== 'running') memory.readyAt = run.now + toTicks(params.seconds)
    return status
  },
}

/** What each composite and decorator does, and a subtree. */
export const BRANCHES: { [Type in BranchType]: Branch<Type> } = {
  sequence: IN_ORDER,
  selector: IN_ORDER,
  parallel,
  invert: answering({ success: 'failure', failure: 'success' }),
  succeed: answering({ success: 'success', failure: 'success' }),
  fail: answering({ success: 'failure', failure: 'failure' }),
  repeat: againAfter('success'),
  retry: againAfter('failure'),
  timeout,
  cooldown,
  subtree: answering({ success: 'success', failure: 'failure' }),
}
