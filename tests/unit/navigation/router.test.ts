import { CostGrid } from '@shared/navigation/cost-grid'
import { Navigator } from '@shared/navigation/navigator'
import { Router } from '@shared/navigation/router'
import { expect, test, vi } from 'vitest'
import { drawLevel } from '../../support/levels'
import { dice, randomNavigationLevel } from '../../support/navigation-levels'
import { referenceCosts, referenceRouter } from '../../support/reference-route'

test('routes equal a plain Dijkstra, cell for cell, over random terrain, layers, profiles and links', () => {
  const seen = new Set<string>()
  for (let seed = 0; seed < 250; seed++) {
    const roll = dice(seed)
    const level = randomNavigationLevel(roll)
    const navigator = new Navigator(level)
    for (const profile of [level.profiles.get('odd')!, roll.of([...level.profiles.values()])]) {
      const reference = referenceRouter(level, profile)
      expect([...navigator.router(profile.id).grid.costs]).toEqual(referenceCosts(level, profile))
      const sharedGoal = roll.cell(level)
      for (let query = 0; query < 10; query++) {
        const [from, to] = [roll.cell(level), query < 3 ? roll.cell(level) : sharedGoal]
        const expected = reference(from, to)
        expect(navigator.router(profile.id).findRoute(from, to), `seed ${seed}`).toMatchObject(expected)
        expect(navigator.route(profile.id, from, to), `seed ${seed}, shared`).toMatchObject(expected)
        seen.add(expected.links.length > 0 ? 'linked' : expected.status)
      }
    }
  }
  expect([...seen].sort()).toEqual(['complete', 'invalid', 'linked', 'partial', 'snapped'])
})

test('a 2048×2048 serpentine at cost 255 does not overflow', () => {
  const side = 2048
  const costs = new Uint8Array(side * side).fill(255)
  for (let y = 1; y < side; y += 2) {
    costs.fill(0, y * side, (y + 1) * side)
    costs[y * side + (y % 4 === 1 ? side - 1 : 0)] = 255
  }
  const route = new Router(new CostGrid({ width: side, height: side }, costs)).findRoute([0, 0], [0, side - 1])
  expect(route.cells.length).toBe(1024 * 2049)
  expect(route.cost).toBe((1024 * 2049 - 1) * 2550)
  expect(route.cost).toBeGreaterThan(2 ** 32)
})

test('routes stay right when the search has been reused so often that its stamps start over', () => {
  const router = new Navigator(drawLevel(['.3.', '...'])).router()
  let total = 0
  for (let round = 0; round < 270_000; round++)
    total += router.search.run(router.grid, round % 2 ? 0 : 2, round % 2 ? 2 : 0)
  expect(total).toBe(28 * 270_000)
})

test('a cut-off goal is known without a search', () => {
  const router = new Navigator(drawLevel(['...#.'])).router()
  const run = vi.spyOn(router.search, 'run')
  expect(router.destination([0, 0], [4, 0])).toEqual({ status: 'partial', end: 2 })
  expect(run).not.toHaveBeenCalled()
})

test('NPCs with one goal share the work', () => {
  const navigator = new Navigator(drawLevel(new Array(20).fill('..3...3...8...3.....')))
  const expanded = Array.from({ length: 20 }, (_, y) => navigator.route(null, [0, y], [19, 0]).expanded)
  expect(expanded.slice(3).reduce((sum, count) => sum + count)).toBeLessThanOrEqual(400)
})
