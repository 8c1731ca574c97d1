import { edit } from '@shared/edit/draft'
import { genericSchema, godotSchema, unitySchema } from '@shared/formats/export/schema'
import { tiledSchema } from '@shared/formats/export/tiled-schema'
import { loadLevel } from '@shared/runtime'
import { readGenericExport } from '@shared/runtime/read-export'
import { Simulation } from '@shared/simulation/simulation'
import { expect, test } from 'vitest'
import {
  encounterLevel,
  encounterLevels,
  exportedJson,
  heistLevels,
  lopsidedLevel,
  withoutScenarioTexts,
} from '../../../support/export-levels'
import { play, withTree } from '../../../support/simulation'

test.each([...encounterLevels(), ...heistLevels()].map((level) => [level.settings.name, level]))(
  '%s plays the same from its export, which fits each schema',
  (_, level) => {
    const exported = readGenericExport(exportedJson(level, 'generic'))
    for (const scenario of level.scenarios.values()) {
      const runs = [level, exported].map((each) => new Simulation(each, scenario))
      for (const run of runs) play(run, 15)
      expect(runs[1].hash).toBe(runs[0].hash)
    }
    for (const [target, schema] of Object.entries({
      generic: genericSchema,
      godot: godotSchema,
      unity: unitySchema,
      tiled: tiledSchema,
    })) {
      const json = exportedJson(level, target)
      expect(schema.parse(json), target).toEqual(json)
      if (target === 'unity') expect(JSON.stringify(json, withoutScenarioTexts)).not.toContain('null')
    }
  },
)

const releasedLevel = () =>
  edit(lopsidedLevel(), (draft) => {
    draft.put('trees', { ...draft.level.trees.get('classic')!, id: 'guard', name: 'Guard' })
    for (const id of draft.level.npcs.keys()) draft.update('npcs', id, { nearRange: 0 })
  }).level

test.each([
  ['nothing new', [], () => {}],
  [
    'only tags, a variable and an entity',
    [],
    (draft) => {
      draft.update('doors', 'gate', { tags: ['a'] })
      draft.put('variables', { id: 'v', name: 'v' })
      draft.put('props', { id: 'p', name: 'p', cell: [0, 0], usedBy: 'nobody' })
    },
  ],
  ['a wide door', ['width'], (draft) => draft.update('doors', 'gate', { width: 2 })],
  ['a door that opens', ['opensFor'], (draft) => draft.update('doors', 'gate', { opensFor: 'anyone' })],
  ['a reserve', ['inReserve'], (draft) => draft.update('npcs', 'ada', { inReserve: true })],
  ['a lamp', ['lamps'], (draft) => draft.put('lamps', { id: 'l', name: '', cell: [0, 0] })],
  [
    'a zone’s effect',
    ['onLeave', 'places'],
    (draft) => draft.update('zones', 'yard', { onLeave: [{ type: 'noise' }] }),
  ],
  ['a pace', ['pace'], withTree(['patrol', { pace: 50 }])],
  ['a binding', ['bindings'], withTree(['wait', { seconds: { property: 'loot' } }])],
  ['a place that is no zone', ['places'], withTree(['moveTo', { zone: '@post' }])],
  ['a subtree', ['subtree'], withTree(['subtree', { tree: 'classic' }])],
])('an export with %s needs %j, and has the lowest version that it can', (_, needs, recipe) => {
  expect(exportedJson(edit(releasedLevel(), recipe).level, 'unity')).toMatchObject({
    formatVersion: needs.length > 0 ? 2 : 1,
    needs,
  })
})

test('Unity gets each parameter of an own node with its kind, and Tiled each effect', () => {
  const { trees, ownNodes } = exportedJson(encounterLevel('own-nodes'), 'unity')
  expect(trees.find(({ id }) => id === 'gunfight').nodes[4]).toMatchObject({
    type: 'ownAction',
    ownId: 'reload',
    parameters: [
      { name: 'seconds', kind: 'property', text: 'reloadTime' },
      { name: 'rounds', kind: 'property', text: 'clip' },
    ],
  })
  expect(ownNodes.find(({ id }) => id === 'shoot').effects).toMatchObject([
    { type: 'setVariable', value: { kind: 'number', number: -1 } },
  ])
  const { objects } = exportedJson(encounterLevel('alarm'), 'tiled').layers[1]
  const valueOf = (object, key) =>
    objects.find(({ name }) => name === object).properties.find(({ name }) => name === key).value
  expect(JSON.parse(valueOf('Fuse box', 'effects'))).toMatchObject([
    { type: 'prop', propId: valueOf('North panel', 'picketId') },
  ])
})

test('a web game’s player keeps a key from one frame to the next, and sets off a zone once', () => {
  const keycard = loadLevel(exportedJson(encounterLevel('keycard'), 'generic'))
  keycard.setPlayer({ x: 5.5, y: 1.5 })
  keycard.use()
  const events = Array.from({ length: 12 }, () => (keycard.setPlayer({ x: 5.5, y: 1.5 }), keycard.step())).flat()
  expect(events.map(({ type, subject }) => `${type} ${subject?.name}`)).toEqual(['used Keycard', 'ability keycard'])

  const tripwire = loadLevel(exportedJson(encounterLevel('tripwire'), 'generic'))
  tripwire.setPlayer({ x: 13.5, y: 4.5 })
  tripwire.step()
  expect(tripwire.variable('Siren')).toBe(true)
  tripwire.raise({ type: 'setVariable', variableId: 'siren', value: false })
  tripwire.step()
  expect(tripwire.variable('Siren')).toBe(false)
})
