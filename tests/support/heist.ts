import type { Objective } from '@shared/model/objectives'
import { markers, named, route } from '../../scripts/examples/drawing'
import { encounter, zone } from '../../scripts/examples/encounters/stage'

const MAP = [
  '##############################',
  '#......#............#........#',
  '#......#............#........#',
  '#......#....####....#........#',
  '###.####....####....#........#',
  '#...........####....####.#####',
  '#............................#',
  '#............................#',
  '#.....==.........#...........#',
  '#................#....==.....#',
  '######.####......#...........#',
  '#.........#......#...........#',
  '#.........#......#...........#',
  '##############################',
]

export const HEIST_OBJECTIVES: Objective[] = [
  { type: 'use', targetId: 'key' },
  { type: 'use', targetId: 'switch' },
  { type: 'reach', targetId: 'goal' },
]

/** Get the key, cut the lights under which a camera watches the vault's door, and get in. */
export const heist = (objectives = HEIST_OBJECTIVES) =>
  encounter('Heist', MAP, (draft) => {
    markers(draft, [2, 12], [27, 2])
    zone(draft, 'Vault', [21, 1, 8, 4], { color: '#e0a95e' })
    draft.put('doors', { ...named('Vault door'), cell: [24, 5], open: false, opensFor: 'key', key: 'brass' })
    draft.put('lamps', { ...named('Floodlight'), cell: [24, 7] })
    draft.put('props', {
      ...named('Key'),
      cell: [1, 1],
      usedBy: 'player',
      effects: [{ type: 'ability', ability: 'brass' }],
    })
    draft.put('props', {
      ...named('Switch'),
      cell: [19, 1],
      usedBy: 'player',
      effects: [{ type: 'lamp', lampId: 'floodlight' }],
    })
    route(draft, 'Hall', 'loop', [9, 7, 2, 180], [9, 1], [18, 2], [18, 6, 1])
    draft.put('npcs', { ...named('Ada'), cell: [9, 7], routeId: 'hall', sightRange: 10 })
    draft.put('npcs', { ...named('Camera'), cell: [24, 12], facing: 270, speed: 0, sightRange: 8, sightAngle: 50 })
    draft.put('scenarios', { ...named('Quiet night'), seconds: 8, expectations: [{ type: 'neverSeen' }] })
    draft.put('scenarios', {
      ...named('Blunder'),
      seconds: 6,
      playerStart: [6, 7],
      expectations: [{ type: 'neverSeen' }],
    })
    draft.updateSettings({ lightLayerId: 'light', objectives })
  })
