import { findProblems } from '@shared/analysis/problems/find'
import { fixRecipe } from '@shared/analysis/problems/fixes'
import { failureOf } from '@shared/analysis/summary'
import { edit } from '@shared/edit/draft'
import { objectAt } from '@shared/model/placement'
import { wiresOf } from '@shared/model/wiring'
import { Navigator } from '@shared/navigation/navigator'
import { translate } from '@shared/text/translate'
import { expect, test } from 'vitest'
import { encounterLevel, exportedJson } from '../../support/export-levels'
import { castLevel, openGround, scenarioWith, withTree } from '../../support/simulation'

const problemsOf = (level) => findProblems(new Navigator(level))
const spoilt = (name, recipe) => edit(encounterLevel(name), recipe).level
const said = (level) => problemsOf(level).map(({ code, message }) => `${code}: ${translate(message)}`)

test.each([
  [
    'a flag that is counted with',
    'own-nodes',
    (draft) => draft.update('variables', 'ammo', { type: 'flag', value: true }),
    /^wrong-type: Own node “Shoot”: “Ammo” is a yes or no, where a number is needed/,
  ],
  [
    'a number compared with yes',
    'alarm',
    (draft) => draft.update('variables', 'alarm-raised', { type: 'number', value: 0 }),
    /^wrong-type: .*“Watchman”.*The value is a yes or no, where a number/,
  ],
  [
    'a parameter that is gone',
    'own-nodes',
    (draft) => draft.update('ownNodes', 'reload', { parameters: [] }),
    /^wrong-type: .*no parameter “seconds”/,
  ],
  [
    'a property that a type lacks',
    'own-nodes',
    (draft) => draft.update('npcTypes', 'rifleman', { properties: [] }),
    /^missing-property: The tree of “Rifleman” reads its property “clip”/,
  ],
  [
    'a cycle of subtrees',
    'own-nodes',
    withTree(['subtree', { tree: 'sentry' }], 'gunfight'),
    /^subtree-cycle: .*Sentry → gunfight → Sentry/,
  ],
  [
    'a prop in a corner of the wall',
    'alarm',
    (draft) => draft.update('props', 'north-panel', { cell: [0, 0] }),
    /^prop-out-of-reach: .*“North panel”/,
  ],
  [
    'a key behind its own door',
    'keycard',
    (draft) => draft.update('props', 'keycard', { cell: [25, 5] }),
    /^prop-out-of-reach: .*“Keycard”/,
  ],
  [
    'a door whose key nobody has',
    'keycard',
    (draft) => draft.update('doors', 'vault-door', { key: 'Keycard' }),
    /^key-out-of-reach: “Vault door” needs the key “Keycard”/,
  ],
  [
    'a door whose only key is behind it',
    'keycard',
    (draft) => (draft.remove('npcs', 'ada', 'ben'), draft.update('props', 'keycard', { cell: [25, 5] })),
    /^key-out-of-reach/,
  ],
  [
    'a reserve that nothing wakes',
    'alarm',
    (draft) => draft.update('npcs', 'reserve-1', { tags: [] }),
    /^never-woken: “Reserve 1”/,
  ],
  [
    'a tag that nothing has',
    'tripwire',
    (draft) => draft.remove('doors', 'west-shutter', 'east-shutter'),
    /^missing-tag: Zone “Tripwire” needs the tag “shutter”/,
  ],
  [
    'a lamp with no light layer',
    'lights-out',
    (draft) => draft.updateSettings({ lightLayerId: null }),
    /^lamp-without-light/,
  ],
  [
    'an expectation about a node that is gone',
    'own-nodes',
    withTree(['wait'], 'gunfight'),
    /^missing-reference: The scenario “In the open”/,
  ],
])('Problems lists %s', (_, name, recipe, expected) => {
  expect(said(spoilt(name, recipe))).toContainEqual(expect.stringMatching(expected))
})

test('a goal behind two doors is in reach when each key leads to the next', () => {
  const withSecondKeyAt = (x) =>
    castLevel(['.........'], [], (draft) => {
      draft.put('markers', { id: 'p', name: 'p', role: 'player', cell: [0, 0] })
      draft.put('markers', { id: 'g', name: 'g', role: 'goal', cell: [8, 0] })
      for (const [key, keyAt, doorAt] of [
        ['a', 1, 2],
        ['b', x, 5],
      ]) {
        draft.put('doors', { id: key, name: key, cell: [doorAt, 0], open: false, opensFor: 'key', key })
        draft.put('props', { id: key, name: key, cell: [keyAt, 0], effects: [{ type: 'ability', ability: key }] })
      }
    })
  expect(said(withSecondKeyAt(3))).toEqual([])
  expect(problemsOf(withSecondKeyAt(7)).map(({ code }) => code)).toEqual([
    'goal-unreachable',
    'prop-out-of-reach',
    'key-out-of-reach',
  ])
})

test('a node that was written by hand keeps its parameters in an export, and one fix declares it', () => {
  const level = castLevel(openGround(2, 2), [], withTree(['reload', { rounds: 6, clip: 'long' }]))
  expect(exportedJson(level, 'generic').trees.find(({ id }) => id === 't').root.params).toEqual({
    rounds: 6,
    clip: 'long',
  })
  const mended = edit(level, fixRecipe(problemsOf(level)[0].fix!.action)).level
  expect(said(mended)).toEqual([])
  expect([...mended.ownNodes.values()]).toMatchObject([
    {
      name: 'reload',
      parameters: [
        { name: 'rounds', type: 'number' },
        { name: 'clip', type: 'text' },
      ],
    },
  ])
})

test.each([
  [{ type: 'propUsed', propId: '#bell', when: 'never' }, 'verdict.missingTag'],
  [{ type: 'nodeRan', treeId: 'guard', nodeId: 'none', when: 'never' }, 'verdict.missingNode'],
  [{ type: 'inZone', zoneId: 'hall', when: 'never', from: 99 }, 'verdict.tooLate'],
  [{ type: 'nodeRan', treeId: 'watchman', nodeId: 'n4', by: 1 }, 'verdict.wasNot'],
])('%o cannot pass without having looked', (expectation, key) => {
  expect(
    failureOf(encounterLevel('alarm'), scenarioWith({ seconds: 1, expectations: [expectation] }))?.message.key,
  ).toBe(key)
})

test.each([
  [
    'alarm',
    'props',
    'north-panel',
    [
      'Fuse box → North panel',
      'North panel → Reserve 1',
      'North panel → Reserve 2',
      'North panel → Watchman',
      'Watchman → North panel',
    ],
  ],
  ['keycard', 'doors', 'vault-door', ['Keycard → Vault door']],
  [
    'tripwire',
    'zones',
    'tripwire',
    ['Ada', 'Ben', 'East shutter', 'Visitor 1', 'Visitor 2', 'West shutter'].map((name) => `Tripwire → ${name}`),
  ],
])('in %s, the wires of %s %s go both ways', (name, table, id, expected) => {
  const level = encounterLevel(name)
  const wires = wiresOf(level, objectAt(level, table, id)!)
  expect(wires.map(({ from, to }) => `${from.item.name} → ${to.item.name}`).sort()).toEqual(expected)
})
