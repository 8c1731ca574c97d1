import type { Level } from '@shared/model/level'
import { cover, named } from '../drawing'
import { encounter, npc, player, prop, scenario, tree, zone } from './stage'

const MAP = [
  '#############################',
  '#.......#...........#.......#',
  '#.......#...........#.......#',
  '#...........................#',
  '#.......#...........#.......#',
  '#.......#...........#.......#',
  '#########....#.#....#########',
  '#.......#...........#.......#',
  '#.......#...........#.......#',
  '#...........................#',
  '#.......#...........#.......#',
  '#.......#...........#.......#',
  '#############...#############',
  '########.............########',
  '########.............########',
  '#############################',
]

const ROOMS = { 'North-west': [1, 1], 'North-east': [21, 1], 'South-west': [1, 7], 'South-east': [21, 7] }
const GUARDS = ['Ada', 'Ben', 'Cy', 'Di']

export const search = (): Level =>
  encounter('Search', MAP, (draft) => {
    tree(draft, 'Squad', [
      'sequence',
      {},
      ['succeed', {}, ['sequence', {}, ['seesPlayer'], ['alert', { cells: 20 }]]],
      ['subtree', { tree: 'guard' }],
    ])
    draft.put('npcTypes', {
      ...named('Squad'),
      icon: 'shield',
      treeId: 'squad',
      profileId: 'walker',
      sightRange: 7,
      loseSightRange: 7,
    })
    GUARDS.forEach((name, index) => {
      const x = 11 + 2 * index
      draft.put('patrolRoutes', {
        ...named(name),
        mode: 'backAndForth',
        waypoints: [
          { cell: [x, 13], wait: 4, facing: 270 },
          { cell: [x, 14], wait: 1 },
        ],
      })
      npc(draft, name, 'squad', [x, 13], { routeId: named(name).id, facing: 270 })
    })
    for (const [name, corner] of Object.entries(ROOMS)) zone(draft, name, [...corner, 7, 5])
    zone(draft, 'Guardroom', [8, 13, 13, 2], { color: '#56b4e9' })
    // No guard can follow through it, or see past it.
    draft.put('links', { ...named('Hatch'), type: 'vent', from: [14, 1], to: [1, 14], ability: 'crawl' })
    draft.paint('terrain', (set) => [1, 2].forEach((x) => set(x, 14, '.'.charCodeAt(0))))
    draft.put('profiles', { ...named('intruder'), order: 4, abilities: ['crawl'] })
    draft.updateSettings({ defaultProfileId: 'intruder' })
    draft.put('propTypes', { ...named('Cupboard'), icon: 'locker', usedBy: 'player', seconds: 0.5, hides: true })
    prop(draft, 'Cupboard', 'cupboard', [1, 1])
    cover(draft, ['Pillar', 13, 5, 90])
    player(draft, [14, 2])

    scenario(draft, 'Got away', {
      seconds: 50,
      playerStart: [14, 7],
      playerPath: [
        { cell: [12, 5], gait: 'run' },
        { cell: [2, 14], gait: 'run' },
      ],
      expectations: [
        ...GUARDS.map((name) => ({ type: 'stateBy', npcId: named(name).id, state: 'search', by: 4 }) as const),
        ...Object.keys(ROOMS).map((name) => ({ type: 'inZone', zoneId: named(name).id, by: 24 }) as const),
        ...GUARDS.map(
          (name) => ({ type: 'inZone', npcId: named(name).id, zoneId: 'guardroom', from: 25, by: 50 }) as const,
        ),
        { type: 'neverCaught' },
        { type: 'neverFlaps' },
        { type: 'nobodyStuck' },
      ],
    })
    scenario(draft, 'Hid in the cupboard', {
      seconds: 30,
      playerStart: [14, 7],
      playerPath: [{ cell: [1, 1], gait: 'run', action: 'use' }],
      expectations: [
        { type: 'happens', what: 'hid', by: 5 },
        { type: 'happens', what: 'caught', by: 25 },
      ],
    })
  })
