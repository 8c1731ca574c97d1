import type { Cell } from '../../grid/cell'
import type { Router } from '../router'
import type { Algorithm, SearchTrace } from './algorithms'
import { runAlgorithm } from './run-algorithm'

/** About 8 MB, which is as much as is worth copying to a window. */
const MOST_EVENTS = 400_000

/** Records the search that `runAlgorithm` makes. */
export function traceAlgorithm(router: Router, algorithm: Algorithm, from: Cell, to: Cell, weight = 1): SearchTrace {
  const [cells, gs, hs, closings, stepEnds]: number[][] = [[], [], [], [], []]
  let fallbackStep = -1
  let isTruncated = false
  let hasEndedStep = false
  const run = runAlgorithm(router, algorithm, from, to, weight, {
    observer(cell, g, h, closed) {
      isTruncated ||= closed && cells.length >= MOST_EVENTS
      if (isTruncated) return
      if (closed && !hasEndedStep) stepEnds.push(cells.length)
      if (closed) hasEndedStep = false
      cells.push(cell)
      gs.push(g)
      hs.push(h)
      closings.push(closed ? 1 : 0)
    },
    onFallback() {
      if (cells.length === 0 || isTruncated) return
      fallbackStep = stepEnds.push(cells.length) - 1
      hasEndedStep = true
    },
  })
  return {
    ...run,
    cells: Int32Array.from(cells),
    g: Float64Array.from(gs),
    h: Float32Array.from(hs),
    closed: Uint8Array.from(closings),
    stepEnds: Uint32Array.from([...stepEnds, cells.length]),
    fallbackStep,
    isTruncated,
  }
}
