import type { Cell } from '@shared/grid/cell'
import type { CostGrid } from '@shared/navigation/cost-grid'
import { Navigator } from '@shared/navigation/navigator'
import { expect, test } from 'vitest'
import { drawLevel } from '../../support/levels'
import { dice, randomNavigationLevel } from '../../support/navigation-levels'

/** The length of the line within each cell, by clipping it to every cell in turn, times that cell's cost. */
function lineCost(grid: CostGrid, a: Cell, b: Cell) {
  let sum = 0
  grid.costs.forEach((cost, index) => {
    let [enters, leaves] = [0, 1]
    ;[index % grid.width, Math.floor(index / grid.width)].forEach((at, axis) => {
      const edges = [-0.5, 0.5].map((edge) => (at + edge - a[axis]) / (b[axis] - a[axis]))
      enters = Math.max(enters, Math.min(...edges))
      leaves = Math.min(leaves, Math.max(...edges))
    })
    sum += Math.max(0, leaves - enters) * cost
  })
  return sum * Math.hypot(b[0] - a[0], b[1] - a[1])
}

/** The smallest gap to a blocked cell, sampled along the line. */
function clearance(grid: CostGrid, a: Cell, b: Cell) {
  let smallest = Infinity
  for (let sample = 0; sample <= 200; sample++) {
    const [x, y] = a.map((value, axis) => value + ((b[axis] - value) * sample) / 200)
    for (let row = Math.round(y) - 1; row <= Math.round(y) + 1; row++) {
      for (let column = Math.round(x) - 1; column <= Math.round(x) + 1; column++) {
        if (grid.isOpen(column, row)) continue
        smallest = Math.min(
          smallest,
          Math.hypot(Math.max(0, Math.abs(x - column) - 0.5), Math.max(0, Math.abs(y - row) - 0.5)),
        )
      }
    }
  }
  return smallest
}

test('smoothing never clips a wall, costs more than it may, or skips a link', () => {
  let shortcuts = 0
  for (let seed = 0; seed < 120; seed++) {
    const roll = dice(seed)
    const navigator = new Navigator(randomNavigationLevel(roll))
    const { id, radius, smoothTolerancePercent } = navigator.level.profiles.get(roll.of(['odd', 'climber']))!
    const { grid } = navigator.router(id)
    for (let query = 0; query < 5; query++) {
      const { route, points, arrivesBy } = navigator.path(id, roll.cell(grid), roll.cell(grid))
      expect(arrivesBy.filter(Boolean)).toEqual(route.links.map((link) => link.id))
      expect([points[0], points.at(-1)]).toEqual([route.cells[0], route.cells.at(-1)])
      for (let index = 1; index < points.length; index++) {
        const [a, b] = points.slice(index - 1)
        const replaced = route.cells.slice(route.cells.indexOf(a), route.cells.indexOf(b) + 1)
        if (replaced.length === 2) continue
        const before = replaced.slice(1).reduce((sum, cell, step) => sum + lineCost(grid, replaced[step], cell), 0)
        expect(lineCost(grid, a, b), `seed ${seed}`).toBeLessThan(before * (1 + smoothTolerancePercent / 100) + 1e-6)
        expect(clearance(grid, a, b), `seed ${seed}`).toBeGreaterThan(radius - 1e-6)
        shortcuts++
      }
    }
  }
  expect(shortcuts).toBeGreaterThan(500)
})

test('open ground is crossed in one line', () => {
  expect(new Navigator(drawLevel(['.....', '.....'])).path(null, [0, 0], [4, 1]).points).toEqual([
    [0, 0],
    [4, 1],
  ])
})

test('the entry to and exit from a climb are kept', () => {
  const { points } = new Navigator(drawLevel(['...HHH...'])).path('climber', [0, 0], [8, 0])
  expect(points.map(([x]) => x)).toEqual([0, 2, 3, 5, 6, 8])
})
