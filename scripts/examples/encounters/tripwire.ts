import type { Level } from '@shared/model/level'
import { named } from '../drawing'
import { encounter, npc, player, scenario, tree, zone } from './stage'

const MAP = [
  '##############################',
  '#......#...........#.........#',
  '#......#...........#.........#',
  '#......#...........#.........#',
  '#............................#',
  '#......#...........#.........#',
  '#......#...........#.........#',
  '#......#############...#######',
  '#............................#',
  '#..........==.....==.........#',
  '#............................#',
  '#............................#',
  '##############################',
]

export const tripwire = (): Level =>
  encounter('Tripwire', MAP, (draft) => {
    draft.put('profiles', { ...named('security'), order: 4, abilities: ['pass'] })
    draft.put('variables', named('Siren'))
    tree(draft, 'Visitor', [
      'selector',
      {},
      ['sequence', {}, ['compare', { variableId: 'siren' }], ['retreat', { place: '#exit', pace: 175 }], ['wait']],
      ['patrol'],
    ])
    draft.put('npcTypes', { ...named('Security'), icon: 'shield', profileId: 'security', team: 'security' })
    draft.put('npcTypes', {
      ...named('Civilian'),
      color: '#b5e48c',
      treeId: 'visitor',
      team: 'civilians',
      sightRange: 3,
      loseSightRange: 3,
    })
    const shutter = { opensFor: 'key' as const, key: 'pass', seconds: 1, tags: ['shutter'] }
    draft.put('doors', { ...named('West shutter'), cell: [7, 4], ...shutter })
    draft.put('doors', { ...named('East shutter'), cell: [19, 4], ...shutter })
    zone(draft, 'Tripwire', [12, 3, 3, 3], {
      color: '#ff5470',
      once: true,
      onEnter: [
        { type: 'door', doorId: '#shutter', open: false },
        { type: 'alert', team: 'security' },
        { type: 'setVariable', variableId: 'siren', value: true },
      ],
    })
    zone(draft, 'Exit', [25, 8, 4, 4], { color: '#5fd68b', tags: ['exit'] })
    zone(draft, 'Gallery', [8, 1, 11, 6])
    npc(draft, 'Ada', 'security', [25, 2], { facing: 0 })
    npc(draft, 'Ben', 'security', [26, 5], { facing: 0 })
    npc(draft, 'Visitor 1', 'civilian', [11, 10], { facing: 270 })
    npc(draft, 'Visitor 2', 'civilian', [18, 10], { facing: 270 })
    draft.put('coverPoints', { ...named('Bench'), cell: [19, 10], facing: 270 })
    player(draft, [3, 4])

    scenario(draft, 'Through the wire', {
      seconds: 20,
      playerPath: [{ cell: [13, 4] }, { cell: [3, 4] }],
      expectations: [
        { type: 'doorOpen', doorId: 'west-shutter', open: false, by: 4 },
        { type: 'doorOpen', doorId: 'east-shutter', open: false, by: 4 },
        { type: 'inZone', npcId: 'ada', zoneId: 'gallery', by: 12 },
        { type: 'inZone', npcId: 'visitor-1', zoneId: 'exit', by: 10 },
        { type: 'neverState', npcId: 'visitor-1', state: 'investigate' },
      ],
    })
    scenario(draft, 'Round the wire', {
      seconds: 20,
      playerPath: [{ cell: [9, 4] }, { cell: [10, 1] }, { cell: [17, 1] }],
      expectations: [
        { type: 'doorOpen', doorId: '#shutter', open: false, when: 'never' },
        { type: 'inZone', zoneId: 'exit', when: 'never' },
        { type: 'neverSeen' },
      ],
    })
  })
