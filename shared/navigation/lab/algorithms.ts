// What the route lab offers and answers, as plain data. It holds no search, so a window may import it.
import type { MessageKey } from '../../text/message'
import type { Route } from '../route'

export const ALGORITHMS = ['astar', 'dijkstra', 'bfs', 'manhattan', 'euclidean', 'chunks', 'half'] as const
export type Algorithm = (typeof ALGORITHMS)[number]

/** Those whose estimate the heuristic weight multiplies. */
export const WEIGHTED_ALGORITHMS: readonly Algorithm[] = ['astar', 'manhattan', 'euclidean']
export const HEURISTIC_WEIGHT = { min: 0, max: 10, default: 1 } as const

export const algorithmName = (algorithm: Algorithm): MessageKey => `algorithm.${algorithm}`
export const algorithmHint = (algorithm: Algorithm): MessageKey => `algorithm.${algorithm}.hint`

export interface AlgorithmRun {
  algorithm: Algorithm
  /** Its `cost` is the true cost of its cells, and `expanded` counts a failed shortcut's cells too. */
  route: Route
  turns: number
  /** Whether it is sure to find a cheapest route on this level, at this weight. */
  isExact: boolean
  /** Whether a shortcut found no way, and the full search took over. */
  fellBack: boolean
}

export interface ComparisonRow extends AlgorithmRun {
  milliseconds: number
  percentAboveCheapest: number
}

/**
 * A search as a list of events, each of which opens or closes one cell. Every search runs from the goal to the
 * start, so G is the cost to the goal, H the estimate from the start, and F their sum.
 */
export interface SearchTrace extends AlgorithmRun {
  /** By event: the cell's index, its G and H, and 1 if it was closed. */
  cells: Int32Array
  g: Float64Array
  h: Float32Array
  closed: Uint8Array
  /** A step closes one cell and opens its neighbours. Entry n is the number of events after n steps. */
  stepEnds: Uint32Array
  /** The step after which a shortcut gave up and the full search began, or -1. */
  fallbackStep: number
  /** Whether the search went on past the last event that was kept. */
  isTruncated: boolean
}

export interface TracedCell {
  g: number
  h: number
  f: number
  isClosed: boolean
}

const UNSEEN = 0
export const OPEN = 1
export const CLOSED = 2

/** Steps run from 0, when only the goal is open, to this. */
export const lastStep = (trace: SearchTrace): number => trace.stepEnds.length - 1

function eventsAt({ stepEnds, fallbackStep }: SearchTrace, step: number): [first: number, end: number] {
  const hasRestarted = fallbackStep >= 0 && step > fallbackStep
  return [hasRestarted ? stepEnds[fallbackStep] : 0, stepEnds[Math.min(step, stepEnds.length - 1)]]
}

/** Fills `states`, one entry a cell, with `UNSEEN`, `OPEN` or `CLOSED` as they stand after this many steps. */
export function statesAt(trace: SearchTrace, step: number, states: Uint8Array): Uint8Array {
  const [first, end] = eventsAt(trace, step)
  states.fill(UNSEEN)
  for (let event = first; event < end; event++) states[trace.cells[event]] = trace.closed[event] ? CLOSED : OPEN
  return states
}

/** What the search knows of a cell, by its index, after this many steps. */
export function tracedCellAt(trace: SearchTrace, step: number, cell: number): TracedCell | undefined {
  const [first, end] = eventsAt(trace, step)
  const event = end > 0 ? trace.cells.lastIndexOf(cell, end - 1) : -1
  if (event < first) return undefined
  const [g, h] = [trace.g[event], trace.h[event]]
  return { g, h, f: g + h, isClosed: trace.closed[event] === 1 }
}
