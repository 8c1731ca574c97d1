import { Navigator } from '@shared/navigation/navigator'
import { ALGORITHMS, CLOSED, lastStep, statesAt, tracedCellAt } from '@shared/navigation/lab/algorithms'
import { compareAlgorithms } from '@shared/navigation/lab/compare'
import { runAlgorithm } from '@shared/navigation/lab/run-algorithm'
import { traceAlgorithm } from '@shared/navigation/lab/trace'
import { STEP_X, STEP_Y } from '@shared/navigation/route'
import { expect, test } from 'vitest'
import { drawLevel } from '../../support/levels'
import { dice, randomNavigationLevel } from '../../support/navigation-levels'

const routerOf = (rows: string[]) => new Navigator(drawLevel(rows)).router()

test('every algorithm takes only legal steps to the same end, and those called exact cost the least', () => {
  for (let seed = 0; seed < 200; seed++) {
    const roll = dice(seed)
    const router = new Navigator(randomNavigationLevel(roll)).router('odd')
    const { grid } = router
    const [from, to, weight] = [roll.cell(grid), roll.cell(grid), roll.of([0, 0.5, 1, 1, 3])]
    const best = router.findRoute(from, to)
    for (const algorithm of ALGORITHMS) {
      const { route, isExact } = runAlgorithm(router, algorithm, from, to, weight)
      const label = `${algorithm}, seed ${seed}`
      expect([route.status, route.cells[0], route.cells.at(-1)], label).toEqual([
        best.status,
        best.cells[0],
        best.cells.at(-1),
      ])
      expect(route.cost, label).toBeGreaterThanOrEqual(best.cost)
      if (isExact) expect(route.cost, label).toBe(best.cost)
      if (algorithm === 'dijkstra') expect(route.cells, label).toEqual(best.cells)
      const illegal = route.cells.slice(0, -1).filter(([x, y], step) => {
        const [nextX, nextY] = route.cells[step + 1]
        const heading = STEP_X.findIndex((dx, index) => x + dx === nextX && y + STEP_Y[index] === nextY)
        return !route.links.some((link) => link.step === step) && !(grid.moves[y * grid.width + x] & (1 << heading))
      })
      expect(illegal, label).toEqual([])
    }
  }
})

test('the comparison shows what ignoring cost would cost', () => {
  const rows = compareAlgorithms(routerOf(['.888.', '.###.', '.....']), [0, 0], [4, 0])
  expect(rows.map((row) => row.algorithm)).toEqual(ALGORITHMS)
  expect(rows[0]).toMatchObject({ route: { cost: 80 }, turns: 2, isExact: true, percentAboveCheapest: 0 })
  expect(rows[2]).toMatchObject({ route: { cost: 250 }, turns: 0, isExact: false, percentAboveCheapest: 212.5 })
})

test('the shortcuts fall back only when they find no way', () => {
  const open = routerOf(['......', '......'])
  const narrow = routerOf(['..##..', '......'])
  const detour = routerOf(['.'.repeat(25), `${'#'.repeat(24)}.`, '.'.repeat(25)])
  expect(runAlgorithm(open, 'half', [0, 0], [5, 0]).fellBack).toBe(false)
  expect(runAlgorithm(narrow, 'half', [0, 0], [5, 0]).fellBack).toBe(true)
  expect(runAlgorithm(detour, 'chunks', [0, 0], [19, 0]).fellBack).toBe(false)
  expect(runAlgorithm(detour, 'chunks', [0, 0], [0, 2])).toMatchObject({ fellBack: true, route: { cost: 500 } })
})

test.each(ALGORITHMS)(
  'a trace of %s has a step for each cell examined, and ends with the start closed',
  (algorithm) => {
    const trace = structuredClone(traceAlgorithm(routerOf(['..##..', '...3..']), algorithm, [0, 0], [5, 0]))
    expect(lastStep(trace)).toBe(trace.route.expanded)
    expect(statesAt(trace, 0, new Uint8Array(12)).filter(Boolean)).toHaveLength(1)
    expect(statesAt(trace, lastStep(trace), new Uint8Array(12))[0]).toBe(CLOSED)
    expect(tracedCellAt(trace, 0, 0)).toBeUndefined()
  },
)

test('a trace gives G to the goal and H from the start', () => {
  const trace = traceAlgorithm(routerOf(['..3.']), 'astar', [0, 0], [3, 0])
  expect(tracedCellAt(trace, 2, 1)).toEqual({ g: 40, h: 10, f: 50, isClosed: false })
})
