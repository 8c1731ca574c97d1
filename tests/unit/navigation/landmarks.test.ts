import { edit } from '@shared/edit/draft'
import { cellIndex } from '@shared/grid/cell'
import { CostGrid } from '@shared/navigation/cost-grid'
import { Landmarks } from '@shared/navigation/landmarks'
import { Navigator } from '@shared/navigation/navigator'
import { Router } from '@shared/navigation/router'
import { expect, test } from 'vitest'
import { drawLevel } from '../../support/levels'
import { dice, randomNavigationLevel } from '../../support/navigation-levels'
import { referenceRouter } from '../../support/reference-route'

test('with landmarks, routes equal a plain Dijkstra, cell for cell, and still do after each edit', () => {
  let guided = 0
  for (let seed = 0; seed < Number(process.env.PICKET_SEEDS ?? 120); seed++) {
    const roll = dice(seed)
    let level = randomNavigationLevel(roll)
    const [navigator, profileId] = [new Navigator(level, Landmarks), roll.of(['odd', 'walker', 'cautious'])]
    for (let round = 0; round < 3; round++) {
      const [router, reference] = [navigator.router(profileId), referenceRouter(level, level.profiles.get(profileId)!)]
      // The last round has only what the edit before it has left.
      for (let count = round < 2 ? 1 + roll.below(4) : 0; count > 0; count--)
        router.landmarks!.add(cellIndex(level, roll.cell(level)))
      for (let query = 0; query < 6; query++) {
        const [from, to] = [roll.cell(level), roll.cell(level)]
        expect(router.findRoute(from, to), `seed ${seed}`).toMatchObject(reference(from, to))
        if (router.landmarks!.bytes > 0) guided++
      }
      const symbol = roll.of('.#8').charCodeAt(0)
      const edited = edit(level, (draft) => draft.paint('terrain', (set) => set(...roll.cell(level), symbol)))
      navigator.update((level = edited.level), edited.patch)
    }
  }
  expect(guided).toBeGreaterThan(1500)
})

test('a route too long to probe is the same as without landmarks', () => {
  const grid = new CostGrid({ width: 7000, height: 4 }, new Uint8Array(28_000).fill(1))
  const router = Object.assign(new Router(grid), { landmarks: new Landmarks(grid) })
  router.landmarks.add(0)
  const { cells } = router.findRoute([0, 0], [6999, 3])
  expect(cells.slice(-4)).toEqual([6996, 6997, 6998, 6999].map((x, y) => [x, y]))
  expect(cells).toHaveLength(7000)
})

test('tables are built only after many searches, and dropped when a cell gets cheaper', () => {
  const rows = ['.'.repeat(30), ...Array(8).fill(`${'#'.repeat(29)}.`), '.'.repeat(30)]
  const level = drawLevel(rows)
  const navigator = new Navigator(level, Landmarks)
  const ask = (count: number) => {
    for (; count > 0; count--) navigator.router().findRoute([0, 0], [0, 9])
    return navigator.router().landmarks!.bytes
  }
  expect(ask(200)).toBe(0)
  expect(ask(100)).toBeGreaterThan(0)
  const opened = edit(level, (draft) => draft.paint('terrain', (set) => set(0, 1, '.'.charCodeAt(0))))
  navigator.update(opened.level, opened.patch)
  expect(ask(1)).toBe(0)
})

test('routes dearer than a table can hold are the same as without landmarks', () => {
  const roll = dice(1)
  const costs = Uint8Array.from({ length: 3600 }, () => roll.of([0, 120, 200, 255, 255]))
  const plain = new Router(new CostGrid({ width: 90, height: 40 }, costs))
  const guided = Object.assign(new Router(plain.grid), { landmarks: new Landmarks(plain.grid) })
  for (let count = 0; count < 8; count++) guided.landmarks.add(cellIndex(plain.grid, roll.cell(plain.grid)))
  let dearest = 0
  for (let query = 0; query < 200; query++) {
    const [from, to] = [roll.cell(plain.grid), roll.cell(plain.grid)]
    const { status, cost, cells } = plain.findRoute(from, to)
    expect(guided.findRoute(from, to)).toMatchObject({ status, cost, cells })
    dearest = Math.max(dearest, cost)
  }
  expect(dearest).toBeGreaterThan(2 ** 17)
})
