import { findProblems } from '@shared/analysis/problems/find'
import { failureOf } from '@shared/analysis/summary'
import { edit, type Recipe } from '@shared/edit/draft'
import { writeLevel } from '@shared/model/file/write'
import { Navigator } from '@shared/navigation/navigator'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ENCOUNTERS } from '../../scripts/examples/encounters'
import { picket } from '../support/cli'
import { encounterLevel } from '../support/export-levels'
import { withTree } from '../support/simulation'

const fileOf = (name: string) => `examples/encounters/${name}.picket.json`

test.each(Object.entries(ENCOUNTERS))('%s is what its script writes, and has no problems', (name, make) => {
  expect(readFileSync(fileOf(name), 'utf8')).toBe(writeLevel(make()))
  expect(findProblems(new Navigator(encounterLevel(name)))).toEqual([])
})

test('picket test passes on every encounter', () => {
  const { status, json } = picket('test', ...Object.keys(ENCOUNTERS).map(fileOf), '--json')
  expect(json()).toMatchObject({ failed: 0 })
  expect(json().passed).toBeGreaterThan(30)
  expect(status).toBe(0)
})

// Each keeps the things that the expectations name, so that the run itself is what fails.
const SPOILERS: [name: string, piece: string, scenario: string, Recipe][] = [
  ['alarm', 'the panels’ effects', 'spotted', (draft) => draft.update('propTypes', 'alarm-panel', { effects: [] })],
  [
    'alarm',
    'the fuse box’s effect',
    'fuse-pulled-first',
    (draft) => draft.update('props', 'fuse-box', { effects: [] }),
  ],
  ['keycard', 'the key’s effect', 'with-the-key', (draft) => draft.update('propTypes', 'keycard', { effects: [] })],
  ['keycard', 'the lock', 'without-the-key', (draft) => draft.update('doors', 'vault-door', { opensFor: 'anyone' })],
  ['keycard', 'the door’s spring', 'rounds', (draft) => draft.update('doors', 'vault-door', { closesAfter: 0 })],
  [
    'lights-out',
    'the switch’s effects',
    'in-the-dark',
    (draft) => draft.update('propTypes', 'light-switch', { effects: [] }),
  ],
  ['lights-out', 'the lamp', 'in-the-light', (draft) => draft.remove('lamps', 'hall-lamp')],
  ['tripwire', 'the zone’s effects', 'through-the-wire', (draft) => draft.update('zones', 'tripwire', { onEnter: [] })],
  ['own-nodes', 'the effect of Reload', 'in-the-open', (draft) => draft.update('ownNodes', 'reload', { effects: [] })],
  [
    'own-nodes',
    'the stand-in of Has ammo',
    'in-the-open',
    (draft) => draft.update('ownNodes', 'has-ammo', { answer: 'always' }),
  ],
  ['body', 'the Guard template', 'taken-down', (draft) => draft.update('npcs', 'ada', { treeId: 'classic' })],
  ['body', 'a shared team', 'taken-down', (draft) => draft.update('npcs', 'ben', { team: 'other' })],
  ['locker', 'a hiding place', 'hid-unseen', (draft) => draft.update('propTypes', 'locker', { hides: false })],
  ['firefight', 'its cover', 'in-the-open', (draft) => draft.remove('coverPoints', 'pillar')],
  ['firefight', 'the flank’s tests', 'in-the-open', (draft) => draft.update('placeChoices', 'flank', { tests: [] })],
  ['search', 'Search', 'got-away', withTree(['selector', {}, ['investigate'], ['patrol']], 'guard')],
  [
    'chat',
    'the meeting',
    'the-gate-is-shut',
    (draft) =>
      draft.update('patrolRoutes', 'west', {
        waypoints: draft.level.patrolRoutes.get('west')!.waypoints.map((each) => ({ ...each, meeting: '' })),
      }),
  ],
  ['escort', 'sharp ears', 'a-stone', (draft) => draft.update('npcTypes', 'dog', { hearingPercent: 100 })],
  ['leash', 'its edge', 'out-of-his-zone', (draft) => draft.update('zones', 'yard', { width: 26 })],
]

test.each(SPOILERS)('%s fails without %s', (name, _, scenarioId, recipe) => {
  const { level } = edit(encounterLevel(name), recipe)
  const failure = failureOf(level, level.scenarios.get(scenarioId)!)
  expect(failure?.message.key).toMatch(/^verdict\.(?!missing)/)
})
