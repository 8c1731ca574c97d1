import type { Level } from '@shared/model/level'
import { cover, route } from '../drawing'
import { encounter, npc, player, scenario } from './stage'

const MAP = [
  '##############################',
  '#......#.............#.......#',
  '#......#.............#.......#',
  '#......#....##..##...........#',
  '#............................#',
  '#......#.............#.......#',
  '#......#.............#########',
  '####.###....##..##...#.......#',
  '#......#.............#.......#',
  '#......#.....................#',
  '#......#.............#.......#',
  '##############################',
]

export const body = (): Level =>
  encounter('Body', MAP, (draft) => {
    npc(draft, 'Sentry', 'guard', [9, 4])
    route(draft, 'Round', 'loop', [26, 2, 10, 0], [19, 4], [10, 5], [19, 5])
    npc(draft, 'Ada', 'guard', [26, 2], { routeId: 'round' })
    npc(draft, 'Ben', 'guard', [26, 9])
    cover(draft, ['Pillar', 18, 7, 180])
    player(draft, [3, 4])

    const calm = [{ type: 'neverFlaps' }, { type: 'nobodyStuck' }] as const
    scenario(draft, 'Taken down', {
      seconds: 45,
      playerPath: [{ cell: [8, 4], gait: 'crouch', action: 'takeDown' }, { cell: [1, 10] }],
      expectations: [
        { type: 'happens', what: 'tookDown', npcId: 'sentry', by: 5 },
        { type: 'happens', what: 'reported', npcId: 'ada', by: 16 },
        { type: 'happens', what: 'reported', when: 'never', from: 16 },
        { type: 'stateBy', npcId: 'ada', state: 'search', by: 16 },
        { type: 'stateBy', npcId: 'ben', state: 'search', by: 16 },
        ...calm,
      ],
    })
    scenario(draft, 'Walked up to', {
      seconds: 5,
      playerPath: [
        { cell: [8, 4], wait: 0.5 },
        { cell: [8, 4], action: 'takeDown' },
      ],
      expectations: [
        { type: 'happens', what: 'seen', npcId: 'sentry', by: 3 },
        { type: 'neverState', state: 'down' },
      ],
    })
  })
