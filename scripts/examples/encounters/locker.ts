import type { Level } from '@shared/model/level'
import { cover, named, route } from '../drawing'
import { encounter, npc, player, prop, scenario } from './stage'

const MAP = [
  '##########################',
  '#....#######.######......#',
  '#........................#',
  '#........................#',
  '#....##############..=...#',
  '##########################',
]

export const locker = (): Level =>
  encounter('Locker', MAP, (draft) => {
    draft.put('propTypes', { ...named('Locker'), icon: 'locker', usedBy: 'player', seconds: 0.5, hides: true })
    prop(draft, 'Locker', 'locker', [12, 1], { facing: 90 })
    route(draft, 'Corridor', 'backAndForth', [23, 2, 3, 0], [2, 2, 3, 180])
    npc(draft, 'Guard', 'guard', [23, 2], { routeId: 'corridor' })
    cover(draft, ['Bin', 22, 4, 180])
    player(draft, [8, 3])

    scenario(draft, 'Hid unseen', {
      seconds: 20,
      playerPath: [{ cell: [12, 2], action: 'use' }],
      expectations: [{ type: 'happens', what: 'hid', by: 3 }, { type: 'neverSeen' }],
    })
    scenario(draft, 'Seen hiding', {
      seconds: 20,
      playerPath: [
        { cell: [12, 2], wait: 3 },
        { cell: [12, 2], action: 'use' },
      ],
      expectations: [
        { type: 'happens', what: 'hid', by: 6 },
        { type: 'happens', what: 'caught', from: 6, by: 12 },
      ],
    })
  })
