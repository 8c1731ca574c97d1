import type { Draft } from '@shared/edit/draft'
import { EFFECT_TYPES } from '@shared/model/effects'
import { sketchTree } from '@shared/model/trees/templates'
import { KEYS, putRandomFittings, type Dice } from './navigation-levels'

const PLACES = ['@here', '@player', '@noise', '@post', '#zone', '#prop', '#lamp', '', { variable: 'spot' }]

/** One with every field that any type has, of which its own type reads some. */
export const randomEffect = (roll: Dice) => ({
  type: roll.of(EFFECT_TYPES),
  place: roll.of(PLACES),
  doorId: roll.of(['#gate', 'gate1', 'gate2']),
  linkId: '#link',
  lampId: roll.of(['#lamp', 'lamp1']),
  propId: roll.of(['#prop', 'prop1']),
  npcId: roll.of(['#npc', 'a', 'b']),
  opensFor: roll.of(['nobody', 'key', 'anyone']),
  ability: roll.of(KEYS),
  team: roll.of(['', 'red']),
  amount: 3,
  seconds: 1,
  ...Object.fromEntries(['open', 'enabled', 'toggle', 'granted'].map((key) => [key, roll.below(3) > 0])),
  ...roll.of([
    { variableId: 'flag', how: 'toggle' },
    { variableId: 'count', how: 'add', value: 1 },
    { variableId: 'spot', value: { place: '@here' } },
    { variableId: 'count', value: 'of the wrong type' },
  ]),
})

/** Variables, own nodes, props, zones, doors and lamps that set each other off, and the tree `busy`, which uses them. */
export function putRandomEncounter(draft: Draft, roll: Dice) {
  const effects = () => Array.from({ length: roll.below(4) }, () => randomEffect(roll))
  putRandomFittings(draft, roll)
  draft.updateSettings({ lightLayerId: 'light' })
  draft.put('variables', { id: 'flag', name: 'flag' })
  draft.put('variables', { id: 'count', name: 'count', scope: 'npc', type: 'number', value: 0 })
  draft.put('variables', {
    id: 'spot',
    name: 'spot',
    scope: roll.of(['npc', 'level']),
    type: 'place',
    value: { place: '#prop' },
  })
  draft.put('ownNodes', { id: 'act', name: 'act', seconds: { variable: 'count' }, effects: effects() })
  draft.put('ownNodes', { id: 'luck', name: 'luck', group: 'condition', answer: 'chance', percent: 5 })
  for (let count = 0; count < 4; count++) {
    const [prop, zone] = [
      roll.cell(draft.level),
      roll.cell({ width: draft.level.width - 2, height: draft.level.height - 2 }),
    ]
    draft.put('props', {
      id: `prop${count}`,
      name: '',
      cell: prop,
      tags: ['prop'],
      seconds: roll.of([0, 0.5]),
      once: count === 0,
      effects: effects(),
    })
    draft.put('zones', {
      id: `zone${count}`,
      name: '',
      cell: zone,
      width: 3,
      height: 3,
      tags: ['zone'],
      setOffBy: 'anyone',
      once: count === 0,
      onEnter: effects(),
      onLeave: effects(),
    })
  }
  const errand = [
    'sequence',
    { memory: true },
    ['useProp', { prop: '#prop', pace: 150 }],
    ['ownAction', { ownId: 'act' }],
    ['moveTo', { zone: roll.of(PLACES) }],
  ]
  draft.put('trees', sketchTree('errand', '', errand))
  const branches = [
    [
      'sequence',
      { memory: true },
      ['ownCondition', { ownId: 'luck' }],
      ['setVariable', { variableId: 'flag', how: 'toggle' }],
      ['subtree', { tree: 'errand' }],
    ],
    [
      'sequence',
      {},
      ['compare', { variableId: 'count', is: 'above', value: 2 }],
      [roll.of(['chase', 'retreat', 'investigate', 'patrol']), { place: roll.of(PLACES) }],
    ],
  ]
  draft.put('trees', sketchTree('busy', '', ['selector', {}, ...branches, ['subtree', { tree: 'guard' }]]))
  for (const route of draft.level.patrolRoutes.values())
    draft.put('patrolRoutes', {
      ...route,
      waypoints: route.waypoints.map((waypoint) => ({ ...waypoint, effects: effects() })),
    })
  for (const npc of draft.level.npcs.values())
    draft.update('npcs', npc.id, {
      tags: ['npc'],
      team: roll.of(['', 'red']),
      inReserve: roll.below(5) === 0,
      treeId: roll.of(['busy', 'busy', npc.treeId]),
    })
}
