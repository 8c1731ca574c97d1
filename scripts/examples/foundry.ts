import { edit, type Draft } from '@shared/edit/draft'
import type { Level } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'
import { sketchTree } from '@shared/model/trees/templates'
import { cover, fill, glow, markers, named, npcs, outline, route } from './drawing'

function build(draft: Draft): void {
  draft.put('terrains', { ...named('lava'), symbol: '~', color: '#c8491f', blocked: true, flat: true, order: 8 })
  outline(draft, '#', [0, 0, 43, 29])
  fill(draft, '8', [18, 1, 24, 28], [24, 20, 33, 26])
  fill(draft, '~', [19, 1, 23, 28], [24, 21, 32, 25])
  fill(draft, '.', [18, 13, 24, 15])
  fill(draft, '#', [0, 9, 12, 9], [12, 0, 12, 9], [0, 21, 9, 21], [9, 21, 9, 29], [5, 14, 6, 16], [12, 17, 13, 18])
  fill(draft, '#', [30, 0, 30, 11], [30, 11, 43, 11], [35, 15, 36, 16], [38, 21, 39, 22])
  fill(draft, 'H', [12, 3, 12, 6], [30, 3, 30, 7], [34, 11, 36, 11])
  fill(draft, '.', [2, 9], [9, 26], [41, 11])
  fill(draft, '^', [39, 8, 41, 8], [39, 9], [14, 12, 15, 12], [14, 14, 14, 15], [28, 13, 28, 14])
  fill(draft, '=', [27, 17, 30, 17], [12, 23, 14, 23])
  glow(draft, 'danger', 3, [40, 8], [14, 13], [28, 13])
  glow(draft, 'light', 9, [18, 4], [24, 4], [21, 14], [18, 24], [28, 20], [36, 4])
}

function populate(draft: Draft): void {
  markers(draft, [3, 26], [40, 2])
  draft.putAll('links', [
    { ...named('Ore lift'), type: 'lift', from: [15, 26], to: [36, 27], cost: 60, seconds: 3 },
    { ...named('Crane ladder'), type: 'ladder', from: [16, 4], to: [26, 4], cost: 80, seconds: 2, ability: 'climb' },
    { ...named('Slag chute'), type: 'vent', from: [33, 9], to: [26, 11], cost: 30, bothWays: false },
  ])
  draft.put('zones', { ...named('Control room'), cell: [32, 2], width: 7, height: 5 })
  draft.put(
    'trees',
    sketchTree('responder', 'Responder', [
      'selector',
      {},
      ['sequence', {}, ['seesPlayer'], ['chase']],
      ['sequence', { memory: true }, ['heardNoise'], ['moveTo', { zone: 'control-room' }], ['lookAround']],
      ['patrol'],
    ]),
  )
  route(draft, 'Rafters', 'backAndForth', [6, 4, 2, 90], [36, 4, 2, 0, 120])
  route(draft, 'Bridge', 'backAndForth', [9, 13, 2, 180, 90], [32, 14, 2, 0, 90])
  route(draft, 'Ore run', 'loop', [16, 20, 1], [41, 25, 2, 270], [40, 14, 1])
  npcs(draft, [
    { ...named('Rigger'), cell: [6, 4], routeId: 'rafters', profileId: 'climber', treeId: 'responder', speed: 2.5 },
    { ...named('Foreman'), cell: [9, 13], facing: 180, routeId: 'bridge', profileId: 'cautious' },
    { ...named('Hauler'), cell: [16, 20], facing: 90, routeId: 'ore-run' },
  ])
  cover(draft, ['Furnace', 4, 15, 0], ['Anvil', 11, 17, 0], ['Moulds', 28, 18, 270], ['Crucible', 37, 15, 180])
}

function stage(draft: Draft): void {
  draft.putAll('scenarios', [
    {
      ...named('shift'),
      seconds: 60,
      expectations: [{ type: 'nobodyStuck' }, { type: 'neverSeen' }, { type: 'neverState', state: 'retreat' }],
    },
    {
      ...named('alarm'),
      seconds: 20,
      events: [{ type: 'noise', at: 1, cell: [4, 4], loudness: 6 }],
      expectations: [{ type: 'stateBy', npcId: 'rigger', state: 'lookAround', by: 14 }],
    },
    {
      ...named('lift out of order'),
      seconds: 45,
      events: [{ type: 'link', at: 2, linkId: 'ore-lift', enabled: false }],
      expectations: [{ type: 'nobodyStuck' }, { type: 'neverState', state: 'down' }],
    },
    {
      ...named('fumes on the bridge'),
      seconds: 25,
      playerStart: [41, 3],
      events: [{ type: 'hazard', at: 4, cell: [21, 14], radius: 3, seconds: 12, cost: 40, damagePerSecond: 30 }],
      expectations: [{ type: 'neverState', npcId: 'foreman', state: 'retreat' }, { type: 'nobodyStuck' }],
    },
  ])
}

/** Climbers, links, traps and lava. */
export const foundry = (): Level =>
  edit(newLevel({ width: 44, height: 30 }, { name: 'Foundry', lightLayerId: 'light' }), (draft) => {
    draft.update('npcTypes', 'guard', { nearRange: 0 })
    build(draft)
    populate(draft)
    stage(draft)
  }).level
