import { edit, type Draft } from '@shared/edit/draft'
import { TERRAIN_GRID } from '@shared/model/level'
import { Navigator } from '@shared/navigation/navigator'
import { expect, test } from 'vitest'
import { drawLevel } from '../../support/levels'
import { dice, putRandomLink, randomNavigationLevel, type Dice } from '../../support/navigation-levels'

function randomEdit(draft: Draft, roll: Dice) {
  const dab = (grid: string, value: number) =>
    draft.paint(grid, (set) => {
      for (let count = roll.of([1, 1, 4]); count > 0; count--) set(...roll.cell(draft.level), value)
    })
  const kind = roll.below(16)
  if (kind < 9) dab(TERRAIN_GRID, roll.of('...###3H').charCodeAt(0))
  else if (kind < 11) dab('danger', roll.of([0, 2, 200]))
  else if (kind === 11) putRandomLink(draft, roll, `link${roll.below(3)}`)
  else if (kind === 12)
    draft.put('doors', { id: 'door1', name: '', cell: roll.cell(draft.level), open: !roll.below(2) })
  else if (kind === 13) draft.update('profiles', 'odd', { layerWeights: { danger: roll.below(200) - 50 } })
  else if (kind === 14) draft.update('terrains', 'mud', { cost: 1 + roll.below(5) })
  else draft.remove('links', `link${roll.below(3)}`)
}

test('cached routes and smoothed paths equal fresh ones after any series of edits', () => {
  for (let seed = 0; seed < 100; seed++) {
    const roll = dice(seed)
    const navigator = new Navigator(randomNavigationLevel(roll))
    const goal = roll.cell(navigator.level)
    const queries = Array.from(
      { length: 12 },
      (_, index) =>
        [
          index < 6 ? 'odd' : 'climber',
          roll.cell(navigator.level),
          index < 6 ? roll.cell(navigator.level) : goal,
        ] as const,
    )
    const answers = (source: Navigator) =>
      queries.map((query) => JSON.stringify(source.path(...query), (key, value) => (key === 'expanded' ? 0 : value)))
    for (let step = 0; step < 25; step++) {
      expect(answers(navigator), `seed ${seed}, edit ${step}`).toEqual(answers(new Navigator(navigator.level)))
      const { level, patch } = edit(navigator.level, (draft) => randomEdit(draft, roll))
      navigator.update(level, patch)
    }
  }
})

test('an edit recomputes only the routes that it can have changed', () => {
  const navigator = new Navigator(drawLevel(['......', '......', '......', '......', '.....#']))
  const paint = (x: number, y: number, symbol: string) => {
    const { level, patch } = edit(navigator.level, (draft) =>
      draft.paint(TERRAIN_GRID, (set) => set(x, y, symbol.charCodeAt(0))),
    )
    navigator.update(level, patch)
    return navigator.route(null, [0, 0], [3, 0])
  }
  const first = navigator.route(null, [0, 0], [3, 0])
  expect(paint(1, 3, '#')).toBe(first)
  expect(paint(5, 4, '.')).toBe(first)
  expect(paint(1, 0, '8').cost).toBe(38)
})
