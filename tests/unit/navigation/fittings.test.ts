import { edit } from '@shared/edit/draft'
import { eventSchema } from '@shared/model/schema'
import { applyEvent } from '@shared/simulation/scenario/events'
import { Simulation } from '@shared/simulation/simulation'
import { expect, test } from 'vitest'
import { dice, KEYS, putRandomFittings, randomNavigationLevel } from '../../support/navigation-levels'
import { referenceRouter } from '../../support/reference-route'
import { scenarioWith } from '../../support/simulation'

test('routes equal a plain Dijkstra while doors, locks, lamps and abilities change in play', () => {
  let throughDoors = 0
  for (let seed = 0; seed < 50; seed++) {
    const roll = dice(seed)
    // The reference is given the level with each change made as an edit, and so knows nothing of runs.
    let { level } = edit(randomNavigationLevel(roll), (draft) => {
      putRandomFittings(draft, roll)
      draft.updateSettings({ defaultProfileId: 'odd' })
    })
    const simulation = new Simulation(level, scenarioWith({ playerStart: [0, 0] }))
    const queries = Array.from({ length: 4 }, () => [roll.cell(level), roll.cell(level)])
    for (let round = 0; round < 8; round++) {
      const [doorId, lampId, ability, flag] = [
        `gate${roll.below(6)}`,
        `lamp${roll.below(3)}`,
        roll.of(KEYS),
        roll.below(3) > 0,
      ]
      const opensFor = roll.of(['nobody', 'key', 'anyone'] as const)
      const others = level.profiles.get('odd')!.abilities.filter((each) => each !== ability)
      const [event, recipe] = roll.of([
        [{ type: 'door', doorId, open: !flag }, (draft) => draft.update('doors', doorId, { open: !flag })],
        [{ type: 'lock', doorId, opensFor }, (draft) => draft.update('doors', doorId, { opensFor })],
        [{ type: 'lamp', lampId, enabled: flag }, (draft) => draft.update('lamps', lampId, { enabled: flag })],
        [
          { type: 'ability', ability, granted: flag },
          (draft) => draft.update('profiles', 'odd', { abilities: flag ? [...others, ability] : others }),
        ],
      ])
      applyEvent(simulation, eventSchema.parse(event))
      level = edit(level, recipe).level
      const reference = referenceRouter(level, level.profiles.get('odd')!)
      for (const [from, to] of queries) {
        const route = simulation.navigator.route(simulation.state.players[0].body, from, to)
        expect(route, `seed ${seed}, round ${round}`).toMatchObject(reference(from, to))
        throughDoors += Number(
          route.cells.some(([x, y]) => simulation.navigator.conditions.closedDoors.has(y * level.width + x)),
        )
      }
    }
  }
  expect(throughDoors).toBeGreaterThan(30)
})
