import type { Recipe } from '@shared/edit/draft'
import type { ItemInput } from '@shared/model/level'
import { translate } from '@shared/text/translate'
import { explainRoute } from '@shared/navigation/explain'
import { Navigator } from '@shared/navigation/navigator'
import { expect, test } from 'vitest'
import { drawLevel } from '../../support/levels'

const door: Recipe = (draft) => draft.put('doors', { id: 'd', name: 'gate', cell: [2, 0], open: false })
const link =
  (changes: Partial<ItemInput<'links'>>): Recipe =>
  (draft) =>
    draft.put('links', { id: 'l', name: 'vent', from: [3, 0], to: [1, 0], ...changes })

function explain(row: string, recipe?: Recipe) {
  const reason = explainRoute(new Navigator(drawLevel([row], recipe)), null, [0, 0], [4, 0])
  return reason && translate(reason)
}

test.each<[string, string, Recipe?]>([
  ['The goal is off the map', '...'],
  ['The start is blocked: 0, 0 is wall', '#....'],
  ['The goal is blocked: 4, 0 is low wall', '....='],
  [
    '4, 0 is mud, which the profile “walker” blocks',
    '....3',
    (draft) => draft.update('profiles', 'walker', { terrainCosts: { mud: 0 } }),
  ],
  ['cut off: climbable wall at 1, 0 needs “climb”', '.HH..'],
  ['cut off: the door at 2, 0 is closed', '.....', door],
  ['cut off: walls leave no way through', '.H#..'],
  ['“vent” only leads the other way', '..#..', link({ bothWays: false })],
  ['“vent” is switched off', '..#..', link({ enabled: false })],
  ['“vent” needs “crawl”', '..#..', link({ ability: 'crawl' })],
])('a route that does not arrive says: %s', (text, row, recipe) => {
  expect(explain(row, recipe)).toContain(text)
})

test('a route that arrives needs no explanation', () => {
  expect(explain('..#..', link({}))).toBeUndefined()
})
