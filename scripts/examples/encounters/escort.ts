import type { Level } from '@shared/model/level'
import { cover, named, route } from '../drawing'
import { encounter, npc, player, scenario, tree, zone } from './stage'

const MAP = [
  '############################',
  '#..........................#',
  '#..........................#',
  '#..........................#',
  '#..........................#',
  '#......######....######....#',
  '#......#..............#....#',
  '#......#..............#....#',
  '#......#..............#....#',
  '#......#..............#....#',
  '#......#..............#....#',
  '#......#..............#....#',
  '#..##..#..............#....#',
  '#..........................#',
  '############################',
]

export const escort = (): Level =>
  encounter('Escort', MAP, (draft) => {
    tree(draft, 'Dog', [
      'selector',
      {},
      ['sequence', {}, ['seesPlayer', { grace: 1 }], ['chase']],
      ['sequence', {}, ['selector', {}, ['remembersPlayer'], ['heardNoise']], ['investigate']],
      ['follow', { leader: '#handler' }],
    ])
    draft.put('npcTypes', {
      ...named('Dog'),
      icon: 'dog',
      color: '#d9b38c',
      treeId: 'dog',
      speed: 4,
      sightRange: 4,
      loseSightRange: 6,
      hearingPercent: 250,
      nearRange: 2,
    })
    route(draft, 'Yard', 'backAndForth', [4, 2, 1], [23, 2, 1])
    npc(draft, 'Handler', 'guard', [4, 2], { routeId: 'yard', tags: ['handler'] })
    npc(draft, 'Dog', 'dog', [3, 3])
    zone(draft, 'Shed', [8, 6, 14, 7])
    zone(draft, 'Yard', [1, 1, 26, 4], { color: '#56b4e9' })
    cover(draft, ['Crate', 3, 11, 90])
    player(draft, [8, 13])

    scenario(draft, 'A stone', {
      seconds: 25,
      playerPath: [{ cell: [8, 13], wait: 4 }, { cell: [8, 13], action: 'throw', aim: [14, 11] }, { cell: [1, 13] }],
      expectations: [
        { type: 'stateBy', npcId: 'dog', state: 'follow', by: 1 },
        { type: 'inZone', npcId: 'dog', zoneId: 'shed', by: 8 },
        { type: 'happens', what: 'heard', npcId: 'handler', when: 'never' },
        { type: 'inZone', npcId: 'dog', zoneId: 'yard', from: 10, by: 16 },
        { type: 'neverFlaps' },
      ],
    })
    scenario(draft, 'Quiet', {
      seconds: 30,
      expectations: [{ type: 'inZone', npcId: 'dog', zoneId: 'shed', when: 'never' }, { type: 'nobodyStuck' }],
    })
  })
