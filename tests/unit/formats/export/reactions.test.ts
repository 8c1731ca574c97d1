import { edit } from '@shared/edit/draft'
import { genericSchema, godotSchema, unitySchema } from '@shared/formats/export/schema'
import { tiledSchema } from '@shared/formats/export/tiled-schema'
import { loadLevel } from '@shared/runtime'
import { readGenericExport } from '@shared/runtime/read-export'
import { Simulation } from '@shared/simulation/simulation'
import { expect, test } from 'vitest'
import { encounterLevel, encounterLevels, exportedJson, lopsidedLevel } from '../../../support/export-levels'
import { play, withTree } from '../../../support/simulation'

test.each(encounterLevels().map((level) => [level.settings.name, level]))(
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
      if (target === 'unity') expect(JSON.stringify(json)).not.toContain('null')
    }
  },
)

test.each([
  [1, 'nothing new', () => {}],
  [
    1,
    'only tags, a variable and an entity',
    (draft) => {
      draft.update('doors', 'gate', { tags: ['a'] })
      draft.put('variables', { id: 'v', name: 'v' })
      draft.put('props', { id: 'p', name: 'p', cell: [0, 0], usedBy: 'nobody' })
    },
  ],
  [2, 'a wide door', (draft) => draft.update('doors', 'gate', { width: 2 })],
  [2, 'a door that opens', (draft) => draft.update('doors', 'gate', { opensFor: 'anyone' })],
  [2, 'a reserve', (draft) => draft.update('npcs', 'ada', { inReserve: true })],
  [2, 'a lamp', (draft) => draft.put('lamps', { id: 'l', name: '', cell: [0, 0] })],
  [2, 'a zone’s effect', (draft) => draft.update('zones', 'yard', { onLeave: [{ type: 'noise' }] })],
  [2, 'a pace', withTree(['patrol', { pace: 50 }])],
  [2, 'a binding', withTree(['wait', { seconds: { property: 'loot' } }])],
  [2, 'a place that is no zone', withTree(['moveTo', { zone: '@post' }])],
  [2, 'a subtree', withTree(['subtree', { tree: 'classic' }])],
])('an export has version %i with %s', (version, _, recipe) => {
  expect(exportedJson(edit(lopsidedLevel(), recipe).level, 'unity').formatVersion).toBe(version)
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
