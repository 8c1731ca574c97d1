import type { Level } from '@shared/model/level'
import { cover, named, route } from '../drawing'
import { encounter, npc, player, prop, scenario, tree, zone } from './stage'

const MAP = [
  '##############################',
  '#.....#..............#.......#',
  '#.....#..............#.......#',
  '#.....#...==....==...#.......#',
  '#.....#..............#.......#',
  '#.....#..............####..###',
  '#.....#......................#',
  '#............................#',
  '#............................#',
  '#.....#......................#',
  '#.....#...==....==.....##....#',
  '#.....#................##....#',
  '#.....#......................#',
  '##############################',
]

export const alarm = (): Level =>
  encounter('Alarm', MAP, (draft) => {
    draft.put('variables', named('Alarm raised'))
    tree(draft, 'Watchman', [
      'selector',
      {},
      // With memory, so that he keeps running once he has turned his back on the player.
      [
        'sequence',
        { memory: true },
        ['compare', { variableId: 'alarm-raised', value: false }],
        ['seesPlayer'],
        ['useProp', { prop: '#alarm', pace: 175 }],
      ],
      ['subtree', { tree: 'guard' }],
    ])
    draft.put('npcTypes', { ...named('Watchman'), icon: 'eye', color: '#ffb86b', treeId: 'watchman' })
    draft.put('propTypes', {
      ...named('Alarm panel'),
      icon: 'bell',
      color: '#f4978e',
      tags: ['alarm'],
      usedBy: 'npcs',
      effects: [
        { type: 'setVariable', variableId: 'alarm-raised', value: true },
        { type: 'wake', npcId: '#reinforcements' },
        { type: 'alert', place: '@player' },
      ],
    })
    draft.put('propTypes', { ...named('Fuse box'), icon: 'switch', usedBy: 'player', once: true })
    prop(draft, 'North panel', 'alarm-panel', [14, 0], { facing: 90 })
    prop(draft, 'South panel', 'alarm-panel', [21, 13], { facing: 270 })
    prop(draft, 'Fuse box', 'fuse-box', [3, 0], {
      facing: 90,
      effects: [{ type: 'prop', propId: 'north-panel', enabled: false }],
    })
    route(draft, 'Hall', 'backAndForth', [14, 7, 6, 180], [22, 7, 2, 0])
    npc(draft, 'Watchman', 'watchman', [14, 7], { routeId: 'hall', facing: 180 })
    const asleep = { inReserve: true, tags: ['reinforcements'], facing: 90 }
    npc(draft, 'Reserve 1', 'guard', [24, 2], asleep)
    npc(draft, 'Reserve 2', 'guard', [27, 2], asleep)
    cover(draft, ['Crates', 17, 4, 270], ['Pillar', 25, 10, 180])
    zone(draft, 'Hall', [7, 1, 14, 12])
    player(draft, [3, 3])

    scenario(draft, 'Spotted', {
      seconds: 20,
      playerPath: [{ cell: [8, 7] }],
      expectations: [
        { type: 'propUsed', propId: 'north-panel', npcId: 'watchman', by: 8 },
        { type: 'variable', variableId: 'alarm-raised', by: 8 },
        { type: 'inZone', npcId: 'reserve-1', zoneId: 'hall', by: 15 },
        { type: 'propUsed', propId: '#alarm', when: 'never', from: 8 },
      ],
    })
    scenario(draft, 'Fuse pulled first', {
      seconds: 20,
      playerPath: [{ cell: [3, 1], action: 'use' }, { cell: [8, 7] }],
      expectations: [
        { type: 'propUsed', propId: 'north-panel', when: 'never' },
        { type: 'propUsed', propId: 'south-panel', npcId: 'watchman', by: 12 },
        { type: 'inZone', npcId: 'reserve-2', zoneId: 'hall', by: 20 },
      ],
    })
    scenario(draft, 'Unseen', {
      seconds: 20,
      expectations: [{ type: 'neverSeen' }, { type: 'variable', variableId: 'alarm-raised', when: 'never' }],
    })
  })
