import type { Level } from '@shared/model/level'
import { named } from '../drawing'
import { encounter, npc, player, scenario, tree } from './stage'

const MAP = [
  '######################',
  '#....#...............#',
  '#....#...............#',
  '#....#........=......#',
  '#.............=......#',
  '#....................#',
  '#.............=......#',
  '#....#........=......#',
  '#....#...............#',
  '#....#...............#',
  '######################',
]

export const ownNodes = (): Level =>
  encounter('Own nodes', MAP, (draft) => {
    draft.put('variables', { ...named('Ammo'), scope: 'npc', type: 'number', value: { property: 'clip' } })
    draft.put('ownNodes', {
      ...named('Has ammo'),
      group: 'condition',
      description: 'The gun has a round in it.',
      answer: 'comparison',
      comparison: { variableId: 'ammo', is: 'above', value: 0 },
    })
    draft.put('ownNodes', {
      ...named('Shoot'),
      description: 'Fires one round.',
      color: '#ff8f8f',
      seconds: 0.5,
      effects: [{ type: 'setVariable', variableId: 'ammo', how: 'add', value: -1 }],
    })
    draft.put('ownNodes', {
      ...named('Reload'),
      description: 'Fills the gun.',
      color: '#8fd3ff',
      parameters: [
        { name: 'seconds', type: 'number', value: 1 },
        { name: 'rounds', type: 'number', value: 1 },
      ],
      seconds: { parameter: 'seconds' },
      effects: [{ type: 'setVariable', variableId: 'ammo', value: { parameter: 'rounds' } }],
    })
    tree(draft, 'Gunfight', [
      'selector',
      {},
      ['sequence', {}, ['ownCondition', { ownId: 'has-ammo' }], ['ownAction', { ownId: 'shoot' }]],
      ['ownAction', { ownId: 'reload', seconds: { property: 'reloadTime' }, rounds: { property: 'clip' } }],
    ])
    const fight = ['subtree', { tree: 'gunfight' }] as const
    tree(draft, 'Sentry', ['selector', {}, ['sequence', {}, ['seesPlayer'], [...fight]], ['patrol']])
    tree(draft, 'Brawler', [
      'selector',
      {},
      ['sequence', {}, ['seesPlayer'], ['distanceToPlayer', { cells: 6 }], [...fight]],
      ['sequence', {}, ['seesPlayer'], ['chase']],
      ['patrol'],
    ])
    const gun = (clip: number, reloadTime: number) => ({
      sightRange: 11,
      loseSightRange: 12,
      properties: [
        { name: 'clip', type: 'int' as const, value: clip },
        { name: 'reloadTime', type: 'float' as const, value: reloadTime },
      ],
    })
    draft.put('npcTypes', { ...named('Rifleman'), icon: 'crosshair', color: '#cdb4f6', treeId: 'sentry', ...gun(8, 1) })
    draft.put('npcTypes', {
      ...named('Shotgunner'),
      icon: 'skull',
      color: '#ffb86b',
      treeId: 'brawler',
      ...gun(2, 2.5),
    })
    npc(draft, 'Rifleman', 'rifleman', [17, 3], { facing: 180 })
    npc(draft, 'Shotgunner', 'shotgunner', [16, 8], { facing: 200 })
    player(draft, [2, 1])

    const reload = { type: 'nodeRan', treeId: 'gunfight', nodeId: 'n5' } as const
    scenario(draft, 'In the open', {
      seconds: 12,
      playerStart: [8, 5],
      expectations: [
        { ...reload, npcId: 'shotgunner', by: 3.5 },
        { ...reload, npcId: 'rifleman', from: 4, by: 5 },
        { type: 'variable', variableId: 'ammo', npcId: 'rifleman', value: 8, from: 5, by: 6 },
        { type: 'variable', variableId: 'ammo', npcId: 'shotgunner', is: 'above', value: 2, when: 'never' },
      ],
    })
    scenario(draft, 'Out of sight', { seconds: 10, expectations: [{ ...reload, when: 'never' }] })
  })
