import type { Level } from '@shared/model/level'
import { named } from '../drawing'
import { encounter, npc, player, scenario, tree, zone } from './stage'

const MAP = [
  '############################',
  '#..........................#',
  '#..........................#',
  '#..........................#',
  '#..........................#',
  '#..........................#',
  '#..........................#',
  '#..........................#',
  '#.....======...............#',
  '#.....=....=...............#',
  '#.....=....=...............#',
  '############################',
]

export const leash = (): Level =>
  encounter('Leash', MAP, (draft) => {
    zone(draft, 'Yard', [1, 1, 12, 7], { tags: ['leash'] })
    zone(draft, 'Post', [3, 3, 3, 3], { color: '#56b4e9' })
    tree(draft, 'Sentry', [
      'selector',
      {},
      [
        'sequence',
        {},
        ['seesPlayer', { grace: 1 }],
        ['selector', {}, ['sequence', {}, ['inZone', { zone: '#leash' }], ['chase', { patience: 3 }]], ['giveUp']],
      ],
      ['patrol'],
    ])
    draft.put('npcTypes', { ...named('Sentry'), icon: 'shield', treeId: 'sentry', sightAngle: 140, speed: 2.2 })
    npc(draft, 'Sentry', 'sentry', [4, 4])
    player(draft, [22, 4])

    const goesBack = [
      { type: 'stateBy', state: 'chase', by: 1 },
      { type: 'happens', what: 'gaveUp', by: 6 },
      { type: 'inZone', zoneId: 'post', from: 6, by: 12 },
      { type: 'happens', what: 'seen', when: 'never', from: 6 },
      { type: 'neverCaught' },
      { type: 'neverFlaps' },
    ] as const
    scenario(draft, 'Out of his zone', {
      seconds: 25,
      playerStart: [9, 4],
      playerPath: [{ cell: [16, 4] }],
      expectations: [...goesBack],
    })
    scenario(draft, 'Out of reach', { seconds: 25, playerStart: [8, 10], expectations: [...goesBack] })
    scenario(draft, 'Within reach', {
      seconds: 6,
      playerStart: [9, 4],
      expectations: [{ type: 'happens', what: 'caught', by: 4 }],
    })
  })
