import type { Cell } from '../../grid/cell'
import type { Router } from '../router'
import { ALGORITHMS, type ComparisonRow } from './algorithms'
import { runAlgorithm } from './run-algorithm'
import { finish } from '../slices'

/** A quick search is repeated for this long and averaged, as one run is below what the clock can tell. */
const TIMING_MILLISECONDS = 2

/** One row for each of `ALGORITHMS`. Yields after each, so that a worker can turn to a newer request. */
export function* compareInSlices(router: Router, from: Cell, to: Cell, weight = 1): Generator<void, ComparisonRow[]> {
  const cheapest = router.findRoute(from, to).cost
  const rows: ComparisonRow[] = []
  for (const algorithm of ALGORITHMS) {
    yield
    const began = performance.now()
    const run = runAlgorithm(router, algorithm, from, to, weight)
    let runs = 1
    for (; performance.now() - began < TIMING_MILLISECONDS; runs++) runAlgorithm(router, algorithm, from, to, weight)
    rows.push({
      ...run,
      milliseconds: (performance.now() - began) / runs,
      percentAboveCheapest: cheapest > 0 ? (100 * (run.route.cost - cheapest)) / cheapest : 0,
    })
  }
  return rows
}

export const compareAlgorithms = (router: Router, from: Cell, to: Cell, weight = 1): ComparisonRow[] =>
  finish(compareInSlices(router, from, to, weight))
