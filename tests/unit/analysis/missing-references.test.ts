import { findProblems } from '@shared/analysis/problems/find'
import { fixRecipe } from '@shared/analysis/problems/fixes'
import { runScenario } from '@shared/analysis/run-scenario'
import { edit } from '@shared/edit/draft'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import type { Level } from '@shared/model/level'
import { sketchTree } from '@shared/model/trees/templates'
import { Navigator } from '@shared/navigation/navigator'
import { finish } from '@shared/navigation/slices'
import { translate } from '@shared/text/translate'
import { describe, expect, test } from 'vitest'
import { exportedJson } from '../../support/export-levels'
import { drawLevel } from '../../support/levels'

/** It has one of every kind of reference, and passes both of its expectations. */
const sound = drawLevel(
  [
    '......#.', //
    '......#.',
    '......#.',
  ],
  (draft) => {
    draft.updateSettings({ lightLayerId: 'light' })
    draft.update('profiles', 'cautious', { terrainCosts: { mud: 9 } })
    draft.put('zones', { id: 'hall', name: 'Hall', cell: [4, 1] })
    draft.put(
      'trees',
      sketchTree('rounds', 'Rounds', [
        'sequence',
        { memory: true },
        ['moveTo', { zone: 'hall', profile: 'climber' }],
        ['patrol'],
      ]),
    )
    draft.put('patrolRoutes', { id: 'beat', name: 'Beat', waypoints: [{ cell: [0, 0] }, { cell: [3, 0] }] })
    const traits = { routeId: 'beat', treeId: 'rounds', profileId: 'cautious', startWaypoint: 1 }
    draft.put('npcs', { id: 'captain', name: 'Captain', cell: [0, 0], ...traits })
    draft.put('npcs', { id: 'sentry', name: 'Sentry', cell: [0, 2], treeId: null })
    draft.put('doors', { id: 'gate', name: 'Gate', cell: [5, 2] })
    draft.put('links', { id: 'vent', name: 'Vent', from: [1, 2], to: [2, 2] })
    draft.put('scenarios', {
      id: 'calm',
      name: 'Calm',
      seconds: 1,
      npcHealth: { sentry: 90 },
      events: [
        { type: 'door', doorId: 'gate' },
        { type: 'link', linkId: 'vent' },
      ],
      expectations: [
        { type: 'neverState', npcId: 'captain', state: 'chase' },
        { type: 'neverState', npcId: 'sentry', state: 'chase' },
      ],
    })
  },
)

/** The level as its file reads after a slip of the finger in the value, or the key, that follows `before`. */
function mistyped(before: string, id: string): Level {
  const text = writeLevel(sound)
  const slipped = text.replace(new RegExp(`(${before}[^"]*")${id}"`), `$1${id}x"`)
  expect(slipped).not.toBe(text)
  return readLevel(slipped).level
}

const errorsOf = (level: Level) => findProblems(new Navigator(level)).filter(({ severity }) => severity === 'error')
const verdictsOf = (level: Level) => finish(runScenario(level, level.scenarios.get('calm')!)).expectations
const passesOf = (level: Level) => verdictsOf(level).map(({ passed }) => passed)

test('a level with every kind of reference in order has no error, and passes', () => {
  expect(errorsOf(sound)).toEqual([])
  expect(passesOf(sound)).toEqual([true, true])
})

describe.each([
  ['an expectation’s NPC', 'npcId":', 'captain', [false, true]],
  ['an NPC’s route', 'routeId":', 'beat', [false, true]],
  ['an NPC’s tree', 'treeId":', 'rounds', [false, true]],
  ['a node’s zone', 'zone":', 'hall', [false, true]],
  ['a node’s profile', 'profile":', 'climber', [false, true]],
  ['a profile’s terrain', 'terrainCosts":', 'mud', [false, true]],
  ['a profile’s layer', 'layerWeights":', 'danger', [false, true]],
  ['an event’s door', 'doorId":', 'gate', [false, false]],
  ['an event’s link', 'linkId":', 'vent', [false, false]],
  ['a starting health’s NPC', 'npcHealth":', 'sentry', [false, false]],
  ['the light layer', 'lightLayerId":', 'light', [false, false]],
  ['the floor terrain', 'floorTerrainId":', 'stone', [false, false]],
  ['the default profile', 'defaultProfileId":', 'walker', [false, false]],
])('a slip in %s', (_, before, id, passes) => {
  test('is kept through an edit and a save', () => {
    const { level } = edit(mistyped(before, id), (draft) => draft.remove('npcTypes', 'scout'))
    expect(writeLevel(readLevel(writeLevel(level)).level)).toContain(`"${id}x"`)
  })

  test('fails the expectations that need it, and names it', () => {
    const level = mistyped(before, id)
    expect(passesOf(level)).toEqual(passes)
    expect(translate(verdictsOf(level)[0].message)).toContain(`“${id}x”`)
  })

  test('is one error, whose fix gives back the level that was meant', () => {
    const level = mistyped(before, id)
    const errors = errorsOf(level)
    expect(errors).toHaveLength(1)
    expect(writeLevel(edit(level, fixRecipe(errors[0].fix!.action)).level)).toBe(writeLevel(sound))
  })

  test('never reaches an export', () => {
    expect(JSON.stringify(exportedJson(mistyped(before, id), 'unity'))).not.toContain(`"${id}x"`)
  })
})

test('a reference that is like no id is cleared by its fix, with the expectation that cannot do without it', () => {
  const { level } = readLevel(writeLevel(sound).replace(/(npcId": )"captain"/, '$1"nobody"'))
  const [{ code, fix }] = errorsOf(level)
  expect([code, translate(fix!.label)]).toEqual(['missing-reference', 'Remove every mention of it'])
  expect(edit(level, fixRecipe(fix!.action)).level.scenarios.get('calm')!.expectations).toMatchObject([
    { npcId: 'sentry' },
  ])
})

test('a first waypoint past the end of the route is kept, listed and failed, and plays as the first', () => {
  const { level: read } = readLevel(writeLevel(sound).replace(/(startWaypoint": )1/, '$17'))
  const { level } = edit(read, (draft) => draft.update('npcs', 'captain', { speed: 3 }))
  expect(level.npcs.get('captain')!.startWaypoint).toBe(7)
  expect(passesOf(level)).toEqual([false, true])
  expect(exportedJson(level, 'generic').npcs[0].startWaypoint).toBe(0)
  expect(errorsOf(edit(level, fixRecipe(errorsOf(level)[0].fix!.action)).level)).toEqual([])
})

test('deleting an item still clears what refers to it, in a level that has a slip elsewhere', () => {
  const { level } = edit(mistyped('doorId":', 'gate'), (draft) => draft.remove('links', 'vent'))
  expect(level.scenarios.get('calm')!.events).toMatchObject([{ doorId: 'gatex' }])
})
