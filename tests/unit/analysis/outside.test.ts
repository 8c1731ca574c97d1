import { analyzeCoverage } from '@shared/analysis/analyze'
import { outsideOf } from '@shared/analysis/outside'
import type { Recipe } from '@shared/edit/draft'
import { areasOf } from '@shared/grid/areas'
import { floodMask, maskHolds } from '@shared/grid/mask'
import { finish } from '@shared/navigation/slices'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { drawLevel } from '../../support/levels'

const player: Recipe = (draft) => draft.put('markers', { id: 'p', name: '', role: 'player', cell: [0, 0] })
const guard: Recipe = (draft) => draft.put('npcs', { id: 'g', name: '', cell: [0, 0] })

function shown(row: string, ...recipes: Recipe[]) {
  const outside = outsideOf(drawLevel([row], (draft) => recipes.forEach((recipe) => recipe(draft))))
  return [...row].map((symbol, x) => (outside?.[x] ? '~' : symbol)).join('')
}

test('what lies beyond a wall is outside, once someone stands on the map', () => {
  expect([shown('..#..'), shown('..#..', player), shown('..#..', guard)]).toEqual(['..#..', '..#~~', '..#~~'])
})

test('a door, a link, a cracked wall and a climb all lead somewhere', () => {
  const door: Recipe = (draft) => draft.put('doors', { id: 'd', name: '', cell: [1, 0], open: false })
  const link: Recipe = (draft) => draft.put('links', { id: 'l', name: '', from: [6, 0], to: [8, 0] })
  expect(shown('...%.H.#.#.', player, door, link)).toBe('...%.H.#.#~')
})

test('until the player has a start, it may be beyond a low wall', () => {
  expect([shown('.=.', guard), shown('.=.', player)]).toEqual(['.=.', '.=~'])
})

test('the void around a building is not counted as blind', () => {
  const level = drawLevel(['.......', '.#####.', '.#...#.', '.#####.', '.......'], (draft) =>
    draft.put('npcs', { id: 'g', name: '', cell: [3, 2], treeId: null }),
  )
  expect(finish(analyzeCoverage(level, { seconds: 1 }))).toMatchObject({
    openCells: 3,
    blindCells: 1,
    outsideCells: 20,
  })
})

test('the areas of a grid are those that the fill tool finds', () => {
  const size = { width: 7, height: 6 }
  const property = fc.property(fc.uint8Array({ minLength: 42, maxLength: 42, max: 1 }), (cells) => {
    cells[0] = 1
    const [{ labels, sizes }, filled] = [areasOf(size, cells), floodMask(size, cells, [0, 0])]
    const expected = Array.from(cells, (_, cell) => maskHolds(filled, [cell % 7, Math.floor(cell / 7)]))
    expect([Array.from(labels, (label) => label === 1), sizes[1]]).toEqual([expected, expected.filter(Boolean).length])
  })
  fc.assert(property, { seed: 1 })
})
