import type { Level } from '@shared/model/level'
import { cover, named } from '../drawing'
import { encounter, npc, player, scenario } from './stage'

const MAP = [
  '##########################',
  '#........................#',
  '#........................#',
  '#..#######.....#######...#',
  '#..#######.....#######...#',
  '#..#######.....#######...#',
  '#........................#',
  '#..#######.....#######...#',
  '#........................#',
  '######.###################',
  '#####...##################',
  '##########################',
]

export const chat = (): Level =>
  encounter('Chat', MAP, (draft) => {
    const talk = { meeting: 'chat', wait: 3 }
    draft.put('patrolRoutes', {
      ...named('West'),
      waypoints: [
        { cell: [11, 4], facing: 0, ...talk },
        { cell: [10, 2] },
        { cell: [2, 2] },
        { cell: [2, 6] },
        { cell: [10, 6] },
      ],
    })
    draft.put('patrolRoutes', {
      ...named('East'),
      waypoints: [
        { cell: [13, 4], facing: 180, ...talk },
        { cell: [14, 2] },
        { cell: [23, 2], wait: 2 },
        { cell: [23, 6] },
        { cell: [14, 6] },
      ],
    })
    npc(draft, 'Ada', 'guard', [11, 4], { routeId: 'west' })
    npc(draft, 'Ben', 'guard', [13, 4], { routeId: 'east', facing: 180 })
    draft.put('doors', { ...named('Gate'), cell: [18, 6] })
    cover(draft, ['Corner', 22, 4, 180])
    player(draft, [6, 10])

    const meetings = (lap: number) =>
      [1, 2, 3].map((count) => ({ type: 'happens', what: 'met', from: lap * count - 3, by: lap * count + 3 }) as const)
    scenario(draft, 'Every lap', { seconds: 65, expectations: [...meetings(18), { type: 'nobodyStuck' }] })
    scenario(draft, 'The gate is shut', {
      seconds: 65,
      events: [{ type: 'door', at: 0, doorId: 'gate' }],
      expectations: [...meetings(19.5), { type: 'nobodyStuck' }],
    })
  })
