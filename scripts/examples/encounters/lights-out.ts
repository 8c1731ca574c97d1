import type { Level } from '@shared/model/level'
import { named } from '../drawing'
import { encounter, npc, player, prop, scenario, tree, zone } from './stage'

const MAP = [
  '############################',
  '######................######',
  '######................######',
  '######...#........#...######',
  '######................######',
  '######................######',
  '#....#...#........#...#....#',
  '#....#................#....#',
  '#....#................#....#',
  '#..........................#',
  '#....#................#....#',
  '############################',
]

export const lightsOut = (): Level =>
  encounter('Lights out', MAP, (draft) => {
    draft.updateSettings({ lightLayerId: 'light', darkSightPercent: 25 })
    draft.put('lamps', { ...named('Hall lamp'), cell: [13, 7], radius: 10 })
    draft.put('variables', named('Dark'))
    draft.put('propTypes', {
      ...named('Light switch'),
      icon: 'switch',
      color: '#ffd166',
      tags: ['switch'],
      seconds: 0.5,
      effects: [
        { type: 'lamp', lampId: 'hall-lamp', toggle: true },
        { type: 'setVariable', variableId: 'dark', how: 'toggle' },
      ],
    })
    prop(draft, 'Switch', 'light-switch', [4, 11], { facing: 270 })
    tree(draft, 'Caretaker', [
      'selector',
      {},
      ['sequence', {}, ['seesPlayer'], ['chase']],
      [
        'sequence',
        {},
        ['compare', { variableId: 'dark' }],
        ['sequence', { memory: true }, ['lookAround', { seconds: 4 }], ['useProp', { prop: '#switch' }]],
      ],
      ['patrol'],
    ])
    draft.put('npcTypes', {
      ...named('Caretaker'),
      icon: 'shield',
      treeId: 'caretaker',
      sightRange: 12,
      loseSightRange: 12,
    })
    npc(draft, 'Caretaker', 'caretaker', [13, 2], { facing: 90 })
    zone(draft, 'Far side', [23, 6, 4, 5])
    player(draft, [2, 8])

    scenario(draft, 'In the dark', {
      seconds: 25,
      playerPath: [{ cell: [4, 10], action: 'use' }, { cell: [25, 9] }, { cell: [25, 7] }],
      expectations: [
        { type: 'lampOn', lampId: 'hall-lamp', enabled: false, by: 3 },
        { type: 'playerInZone', zoneId: 'far-side', by: 12 },
        { type: 'neverSeen' },
        { type: 'propUsed', propId: 'switch', npcId: 'caretaker', by: 16 },
        { type: 'lampOn', lampId: 'hall-lamp', from: 5, by: 16 },
      ],
    })
    scenario(draft, 'In the light', {
      seconds: 10,
      playerPath: [{ cell: [25, 9] }],
      expectations: [{ type: 'stateBy', npcId: 'caretaker', state: 'chase', by: 6 }],
    })
  })
