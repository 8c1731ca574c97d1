import { edit, type Draft } from '@shared/edit/draft'
import type { Level } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'
import { sketchTree } from '@shared/model/trees/templates'
import { cover, fill, markers, named, npcs, outline, route } from './drawing'

function build(draft: Draft): void {
  outline(draft, '#', [0, 0, 39, 27])
  // A lane to the west, offices to the north, and the racks.
  fill(draft, '#', [7, 0, 7, 27], [7, 7, 39, 7], [18, 0, 18, 7], [29, 0, 29, 7])
  for (const y of [11, 15, 19]) fill(draft, '#', [22, y, 27, y], [30, y, 35, y])
  fill(draft, '%', [7, 11, 7, 13])
  fill(draft, '.', [7, 22], [12, 7], [23, 7], [34, 7], [18, 3])
  fill(draft, '=', [13, 11, 13, 13], [13, 17, 13, 19], [17, 14, 17, 16], [17, 23, 20, 23], [10, 3, 13, 3], [3, 8, 4, 9])
  fill(draft, '3', [1, 15, 3, 19], [2, 14, 4, 17])
  draft.putAll('doors', [
    { ...named('Loading door'), cell: [7, 22] },
    { ...named('Canteen door'), cell: [12, 7] },
    { ...named('Office door'), cell: [23, 7] },
    { ...named('Strongroom door'), cell: [34, 7] },
    { ...named('Side door'), cell: [18, 3], open: false },
  ])
}

function populate(draft: Draft): void {
  markers(draft, [2, 3], [36, 2])
  draft.put(
    'trees',
    sketchTree('squad', 'Squad', [
      'selector',
      {},
      ['sequence', { memory: true }, ['healthBelow'], ['retreat'], ['heal']],
      ['sequence', {}, ['smokeNearby'], ['retreat', { from: 'smoke' }], ['wait']],
      ['sequence', {}, ['seesPlayer'], ['alert', { cells: 30 }], ['chase']],
      ['sequence', {}, ['selector', {}, ['remembersPlayer'], ['heardNoise']], ['investigate']],
      ['patrol'],
    ]),
  )
  route(draft, 'Racks', 'loop', [20, 9, 1], [37, 9, 1, 180], [37, 21, 1], [20, 21, 1, 180, 90])
  route(draft, 'Bay', 'backAndForth', [15, 12, 3, 180, 90], [15, 21, 3, 180, 90])
  route(draft, 'Offices', 'backAndForth', [24, 3, 3, 90], [15, 5, 3, 180])
  route(draft, 'Camera sweep', 'loop', [38, 8, 4, 165, 30], [38, 9, 4, 105, 30])
  npcs(draft, [
    { ...named('Sergeant'), cell: [15, 12], facing: 180, routeId: 'bay', treeId: 'squad' },
    { ...named('Point'), cell: [20, 9], routeId: 'racks', treeId: 'squad' },
    { ...named('Rear'), cell: [37, 21], facing: 180, routeId: 'racks', startWaypoint: 2, treeId: 'squad' },
    { ...named('Clerk'), cell: [24, 3], facing: 90, routeId: 'offices', treeId: 'squad' },
    {
      ...named('Camera'),
      typeId: 'camera',
      cell: [38, 8],
      facing: 135,
      routeId: 'camera-sweep',
      treeId: 'squad',
      speed: 0,
      sightAngle: 50,
    },
  ])
  cover(
    draft,
    ['North pallets', 14, 12, 180],
    ['South pallets', 14, 18, 180],
    ['Forklift', 18, 15, 180],
    ['Drums', 18, 24, 270],
    ['Rack end', 23, 12, 270],
    ['Counter', 11, 2, 90],
  )
}

function stage(draft: Draft): void {
  draft.putAll('scenarios', [
    {
      ...named('breach'),
      seconds: 20,
      playerStart: [5, 12],
      playerPath: [
        { cell: [5, 12], wait: 1.5 },
        { cell: [10, 12], gait: 'run' },
      ],
      events: [{ type: 'destroy', at: 1, cell: [7, 12] }],
      expectations: [
        { type: 'stateBy', npcId: 'sergeant', state: 'chase', by: 4 },
        { type: 'stateBy', npcId: 'rear', state: 'investigate', by: 4 },
        { type: 'nobodyStuck' },
      ],
    },
    {
      ...named('smoke'),
      seconds: 20,
      events: [{ type: 'smoke', at: 1, cell: [11, 12], radius: 2, seconds: 10 }],
      expectations: [{ type: 'inCoverBy', npcId: 'sergeant', by: 5 }, { type: 'neverSeen' }],
    },
    {
      ...named('distraction'),
      seconds: 20,
      events: [{ type: 'noise', at: 1, cell: [28, 13], loudness: 12 }],
      expectations: [
        { type: 'stateBy', npcId: 'point', state: 'investigate', by: 2 },
        { type: 'neverState', npcId: 'clerk', state: 'investigate' },
      ],
    },
    {
      ...named('lockdown'),
      seconds: 30,
      events: [
        { type: 'door', at: 2, doorId: 'side-door', open: true },
        { type: 'door', at: 4, doorId: 'canteen-door', open: false },
      ],
      expectations: [{ type: 'nobodyStuck' }, { type: 'neverCaught' }],
    },
  ])
}

/** A squad, doors, smoke and noise. */
export const warehouse = (): Level =>
  edit(newLevel({ width: 40, height: 28 }, { name: 'Warehouse' }), (draft) => {
    draft.update('npcTypes', 'guard', { nearRange: 0 })
    build(draft)
    populate(draft)
    stage(draft)
  }).level
