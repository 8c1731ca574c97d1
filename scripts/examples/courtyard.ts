import { edit, type Draft } from '@shared/edit/draft'
import type { Level } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'
import { cover, fill, glow, markers, named, npcs, outline, route } from './drawing'

function build(draft: Draft): void {
  draft.put('terrains', { ...named('grass'), symbol: ',', color: '#566f55', order: 8 })
  draft.put('terrains', { ...named('floorboards'), symbol: '_', color: '#7b6f63', order: 9 })
  fill(draft, '_', [1, 1, 46, 7], [1, 25, 13, 30], [35, 25, 46, 30])
  fill(draft, ',', [14, 13, 20, 20], [28, 13, 34, 20], [40, 13, 46, 19])
  fill(draft, '3', [2, 18, 7, 21], [4, 17, 8, 22], [3, 23, 6, 23], [21, 26, 27, 28], [23, 25, 26, 29])
  outline(draft, '#', [0, 0, 47, 31])
  // Barracks, hall and treasury to the north; stable and smithy to the south.
  fill(draft, '#', [0, 8, 47, 8], [14, 0, 14, 8], [34, 0, 34, 8], [41, 1, 41, 4])
  fill(draft, '#', [0, 24, 14, 24], [14, 24, 14, 31], [34, 24, 47, 24], [34, 24, 34, 31])
  fill(draft, '#', [18, 2], [18, 6], [22, 2], [22, 6], [26, 2], [26, 6], [30, 2], [30, 6], [23, 16, 25, 17])
  fill(draft, '#', [17, 24, 18, 25], [30, 24, 31, 25], [39, 12, 39, 14], [39, 18, 39, 20], [6, 12, 7, 13])
  fill(draft, '_', [7, 8], [23, 8, 25, 8], [38, 8], [14, 4], [10, 24], [14, 28], [37, 24], [34, 28])
  fill(draft, '=', [14, 13, 18, 13], [14, 13, 14, 15], [14, 20, 18, 20], [14, 18, 14, 20])
  fill(draft, '=', [30, 13, 34, 13], [34, 13, 34, 15], [30, 20, 34, 20], [34, 18, 34, 20])
  fill(draft, '=', [4, 28, 4, 30], [8, 28, 8, 30], [2, 1, 2, 2], [5, 1, 5, 2], [8, 1, 8, 2], [11, 1, 11, 2])
  fill(draft, '=', [41, 27, 43, 27], [43, 16, 44, 16])
  glow(draft, 'light', 7, [24, 14], [24, 20], [38, 10], [8, 10], [24, 4], [42, 29], [44, 3])
}

function populate(draft: Draft): void {
  markers(draft, [2, 29], [44, 2])
  route(draft, 'Yard round', 'loop', [11, 11, 1], [36, 11, 2, 0, 90], [36, 22, 1], [11, 22, 2, 135, 90])
  route(draft, 'Hall watch', 'backAndForth', [7, 5, 2, 90], [24, 4, 1, 90, 90], [24, 13, 3, 90, 120])
  route(draft, 'Treasury beat', 'backAndForth', [45, 21, 4, 180], [45, 10], [38, 7, 18, 90, 60])
  route(draft, 'Gate beat', 'loop', [16, 28, 2, 180], [24, 22, 1, 270], [32, 28, 2, 0])
  npcs(draft, [
    { ...named('Yard guard'), cell: [11, 11], routeId: 'yard-round' },
    { ...named('Captain'), cell: [24, 13], facing: 90, routeId: 'hall-watch', startWaypoint: 2 },
    { ...named('Treasury guard'), cell: [45, 21], facing: 180, routeId: 'treasury-beat' },
    { ...named('Gate guard'), cell: [16, 28], facing: 180, routeId: 'gate-beat' },
  ])
  cover(
    draft,
    ['Well', 22, 17, 0],
    ['Well east', 26, 16, 180],
    ['West hedge', 16, 12, 90],
    ['East hedge', 32, 12, 90],
    ['South hedge', 32, 21, 270],
    ['Crate', 5, 12, 0],
    ['Arcade', 40, 13, 180],
    ['Gate pier', 17, 26, 270],
  )
}

function stage(draft: Draft): void {
  draft.putAll('scenarios', [
    {
      ...named('patrol'),
      seconds: 60,
      expectations: [{ type: 'neverSeen' }, { type: 'nobodyStuck' }, { type: 'neverState', state: 'investigate' }],
    },
    {
      ...named('chase'),
      seconds: 12,
      playerStart: [21, 17],
      expectations: [{ type: 'stateBy', npcId: 'captain', state: 'chase', by: 4 }, { type: 'nobodyStuck' }],
    },
    {
      ...named('retreat'),
      seconds: 8,
      playerStart: [28, 17],
      npcHealth: { captain: 22 },
      expectations: [
        { type: 'stateBy', npcId: 'captain', state: 'retreat', by: 1 },
        { type: 'inCoverBy', npcId: 'captain', by: 5 },
        { type: 'neverState', npcId: 'captain', state: 'chase' },
      ],
    },
    {
      ...named('sneak'),
      seconds: 48,
      // Through the east garden, where the player waits for the treasury guard to leave the door.
      playerPath: [{ cell: [6, 26], wait: 1 }, { cell: [33, 14], until: 34 }, { cell: [44, 2] }],
      expectations: [{ type: 'neverSeen' }, { type: 'neverCaught' }],
    },
    { ...named('way in'), seconds: 60, expectations: [{ type: 'canSneak' }] },
  ])
}

export const courtyard = (): Level =>
  edit(newLevel({ width: 48, height: 32 }, { name: 'Courtyard', lightLayerId: 'light' }), (draft) => {
    draft.update('npcTypes', 'guard', { nearRange: 0 })
    build(draft)
    populate(draft)
    stage(draft)
  }).level
