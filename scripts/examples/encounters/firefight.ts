import { FIRING_POSITION, PLACE_CHOICE_TEMPLATES } from '@shared/model/trees/place-choices'
import type { Level } from '@shared/model/level'
import { cover, named } from '../drawing'
import { encounter, npc, player, scenario, tree, zone } from './stage'

const MAP = [
  '############################',
  '#...#......................#',
  '#...#......................#',
  '#...#....######............#',
  '#...#......................#',
  '#...#...........#..........#',
  '#..........................#',
  '#..........................#',
  '#...#...........=..........#',
  '#...#...........=..........#',
  '#...#......................#',
  '#...#......................#',
  '############################',
]

export const firefight = (): Level =>
  encounter('Firefight', MAP, (draft) => {
    draft.putAll('placeChoices', [FIRING_POSITION, PLACE_CHOICE_TEMPLATES.flank])
    for (const [name, choice, icon] of [
      ['Rifleman', 'firing-position', 'crosshair'],
      ['Flanker', 'flank', 'skull'],
    ] as const) {
      tree(draft, name, [
        'selector',
        {},
        [
          'sequence',
          {},
          ['remembersPlayer'],
          ['alert', { cells: 20 }],
          ['takePosition', { choice, pace: 150 }],
          ['attack', { damage: 4 }],
        ],
        ['subtree', { tree: 'guard' }],
      ])
      draft.put('npcTypes', {
        ...named(name),
        icon,
        color: '#ffb86b',
        treeId: named(name).id,
        sightRange: 12,
        loseSightRange: 14,
      })
    }
    npc(draft, 'Ada', 'rifleman', [20, 5], { facing: 180 })
    npc(draft, 'Ben', 'rifleman', [20, 8], { facing: 180 })
    npc(draft, 'Cy', 'flanker', [21, 2], { facing: 180 })
    cover(draft, ['Pillar', 17, 5, 180], ['Sandbags', 17, 9, 180])
    zone(draft, 'Flank', [5, 1, 5, 4])
    player(draft, [2, 2])

    scenario(draft, 'In the open', {
      seconds: 14,
      playerStart: [9, 6],
      expectations: [
        { type: 'inCoverBy', npcId: 'ada', by: 3 },
        { type: 'inCoverBy', npcId: 'ben', by: 3 },
        ...['ada', 'ben', 'cy'].map((npcId) => ({ type: 'happens', what: 'hit', npcId, from: 4, by: 12 }) as const),
        { type: 'inZone', npcId: 'cy', zoneId: 'flank', by: 8 },
        { type: 'neverFlaps' },
      ],
    })
    scenario(draft, 'Out of sight', { seconds: 10, expectations: [{ type: 'neverState', state: 'attack' }] })
  })
