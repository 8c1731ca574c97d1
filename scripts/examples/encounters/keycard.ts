import type { Level } from '@shared/model/level'
import { named, route } from '../drawing'
import { encounter, npc, player, prop, scenario, zone } from './stage'

const MAP = [
  '##############################',
  '#......#........#............#',
  '#......#........#............#',
  '#......#........#...####.....#',
  '###.####........#...#........#',
  '#...............#...#........#',
  '#...................#........#',
  '#...................#........#',
  '#...............#...#........#',
  '#.....==........#...####.....#',
  '#...............#............#',
  '#...............#............#',
  '##############################',
]

export const keycard = (): Level =>
  encounter('Keycard', MAP, (draft) => {
    draft.put('profiles', { ...named('staff'), order: 4, abilities: ['keycard'] })
    draft.put('npcTypes', {
      ...named('Staff'),
      icon: 'shield',
      profileId: 'staff',
      treeId: 'classic',
      sightRange: 6,
      loseSightRange: 8,
    })
    draft.put('doors', {
      ...named('Vault door'),
      cell: [16, 6],
      height: 2,
      open: false,
      opensFor: 'key',
      key: 'keycard',
      closesAfter: 1,
    })
    draft.put('propTypes', {
      ...named('Keycard'),
      icon: 'key',
      color: '#ffd166',
      usedBy: 'player',
      seconds: 0.5,
      once: true,
      effects: [{ type: 'ability', ability: 'keycard' }],
    })
    prop(draft, 'Keycard', 'keycard', [5, 1])
    route(draft, 'Rounds', 'loop', [12, 2, 0, 90], [18, 2], [26, 2], [26, 6, 14, 0], [26, 10], [18, 10], [12, 10])
    npc(draft, 'Ada', 'staff', [12, 2], { routeId: 'rounds', facing: 90 })
    npc(draft, 'Ben', 'staff', [13, 1], { routeId: 'rounds', facing: 90 })
    draft.put('coverPoints', { ...named('Desk'), cell: [6, 10], facing: 270 })
    draft.put('coverPoints', { ...named('Safe'), cell: [21, 6], facing: 180 })
    zone(draft, 'Vault', [17, 1, 12, 11], { color: '#e0a95e' })
    zone(draft, 'Lobby', [1, 5, 15, 7])
    player(draft, [2, 10])

    scenario(draft, 'Rounds', {
      seconds: 45,
      expectations: [
        { type: 'inZone', npcId: 'ada', zoneId: 'vault', by: 6 },
        { type: 'inZone', npcId: 'ben', zoneId: 'vault', by: 8 },
        { type: 'doorOpen', doorId: 'vault-door', open: false, from: 8, by: 9 },
        { type: 'inZone', npcId: 'ada', zoneId: 'lobby', from: 10, by: 45 },
        { type: 'nobodyStuck' },
      ],
    })
    scenario(draft, 'With the key', {
      seconds: 20,
      playerPath: [{ cell: [5, 1], action: 'use' }, { cell: [18, 6] }],
      expectations: [
        { type: 'propUsed', propId: 'keycard', by: 6 },
        { type: 'playerInZone', zoneId: 'vault', by: 16 },
        { type: 'neverSeen' },
      ],
    })
    scenario(draft, 'Without the key', {
      seconds: 20,
      playerPath: [{ cell: [2, 10], wait: 8 }, { cell: [15, 6] }, { cell: [18, 6] }],
      expectations: [{ type: 'playerInZone', zoneId: 'vault', when: 'never' }],
    })
  })
