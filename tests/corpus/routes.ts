import { Navigator } from '@shared/navigation/navigator'
import { basename } from 'node:path'
import { openLevel } from '../../electron/files/open-level'
import { mapsWithQueries, sampleQueries } from '../support/scenario-maps'

const SAMPLE = 200
/** Steps of 10 and 14 differ from 1 and √2 by this much. */
const MOST_LONGER = 1.011
const ROUNDING = 0.01

/** Compares routes with the lengths that Moving AI publishes. */
export async function checkRoutes(dataFolder: string): Promise<{ passed: number; failed: number }> {
  const totals = { passed: 0, failed: 0 }
  for (const map of mapsWithQueries(dataFolder)) {
    const router = new Navigator(openLevel(map).level).router()
    const queries = sampleQueries(map, SAMPLE)
    let worst = 1
    for (const { from, to, length: published } of queries) {
      const { status, cells } = router.findRoute(from, to)
      const length = cells
        .slice(1)
        .reduce((sum, [x, y], step) => sum + Math.hypot(x - cells[step][0], y - cells[step][1]), 0)
      const isRight =
        status === 'complete' && length >= published - ROUNDING && length <= published * MOST_LONGER + ROUNDING
      totals[isRight ? 'passed' : 'failed']++
      if (!isRight) console.log(`  FAILED ${basename(map)} ${from} → ${to}: ${status}, ${length}, not ${published}`)
      if (published > 0) worst = Math.max(worst, length / published)
    }
    console.log(`  ${basename(map)}: ${queries.length} routes, at most ${(100 * (worst - 1)).toFixed(3)} % longer`)
  }
  return totals
}
