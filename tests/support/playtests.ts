import type { Recipe } from '@shared/edit/draft'
import type { ItemInput } from '@shared/model/level'
import { depot, playDepot } from './games'

/** The depot with `playDepot`'s playtest as its scenario `test`. */
export const depotWithPlaytest = (scenario: Partial<ItemInput<'scenarios'>> = {}, recipe: Recipe = () => {}) =>
  depot((draft) => {
    const { seed, ticks, hash, players, inputs, answers } = JSON.parse(playDepot().playtest())
    const playtest = { ticks, hash, players, inputs, answers }
    draft.put('scenarios', { id: 'test', name: 'Test', seed, seconds: 4, playtest, ...scenario })
    recipe(draft)
  })
