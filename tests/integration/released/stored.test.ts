import { analyzeSneak } from '@shared/analysis/analyze'
import { runScenario } from '@shared/analysis/run-scenario'
import { optionsOfProject } from '@shared/formats/import/project-rules'
import { isBehindSource } from '@shared/formats/import/refreshing/refresh'
import { storedSource } from '@shared/formats/import/refreshing/baseline'
import { finish } from '@shared/navigation/slices'
import { startGame } from '@shared/runtime'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openLevel } from '../../../electron/files/open-level'
import { openPlaytest } from '../../../electron/files/open-playtest'
import { readProjectFile } from '../../../electron/files/project-files'
import { RecoveryFolder } from '../../../electron/files/recovery'
import { SettingsFile } from '../../../electron/files/settings-file'
import { scratchFolder } from '../../support/cli'
import { RADIO, steps } from '../../support/games'
import { HEIST_OBJECTIVES } from '../../support/heist'
import { sourceOf } from '../../support/imports'
import { scenarioWith } from '../../support/simulation'

/** One file of each format that is newer than the first release, never edited. */
const STORED = 'tests/fixtures/stored'
const textOf = (name: string) => readFileSync(join(STORED, name), 'utf8')

test('a level keeps its objectives and its bounds on the margin, and they still hold', () => {
  const { level, warnings } = openLevel(join(STORED, 'heist.picket.json'))
  expect([warnings, level.settings.objectives]).toEqual([[], HEIST_OBJECTIVES])
  const scenario = level.scenarios.get('mission')!
  expect(scenario.expectations).toMatchObject([{ type: 'canSneak' }, { type: 'marginWithin', least: 0.25, most: 10 }])
  expect(finish(analyzeSneak(level, { scenario })).legs.map(({ found }) => found)).toEqual([true, true, true])
})

test('a project keeps its import rules, and its imported level is as its source would make it', () => {
  const { layers, roles } = optionsOfProject(readProjectFile(join(STORED, 'game.picket-project.json')))
  expect(roles).toEqual({ 'layer:Walkable': 'wall', 'class:Imp': 'npc:Scout' })
  expect(layers).toMatchObject({ Rug: { use: 'cost', costLayer: 'danger' } })
  const { level, warnings } = openLevel(join(STORED, 'hall.picket.json'))
  expect([warnings, [...level.npcs.values()]]).toMatchObject([[], [{ typeId: 'scout' }]])
  expect(storedSource(level).options.roles).toEqual(roles)
  expect(isBehindSource(level, sourceOf('hall.tmj', textOf('hall.tmj')))).toBe(false)
})

test('a recovery copy comes back with its unsaved edit of the project', () => {
  const { level, sharedEdits } = new RecoveryFolder(STORED).read('heist')
  expect(sharedEdits).toMatchObject([{ part: { table: 'npcTypes', id: 'scout' } }])
  expect([level.npcTypes.get('scout')!.sightRange, level.settings.objectives]).toEqual([6, HEIST_OBJECTIVES])
})

test('settings are read whole and written back whole', async () => {
  const path = join(scratchFolder(), 'settings.json')
  cpSync(join(STORED, 'settings.json'), path)
  await new SettingsFile(path).flush()
  expect(new SettingsFile(path).values).toMatchObject(JSON.parse(textOf('settings.json')))
})

test('an export of version 2 and a run that was saved in it play on to the end of the playtest', () => {
  const [exported, playtest] = [textOf('depot.json'), JSON.parse(textOf('depot.picket-playtest.json'))]
  expect(JSON.parse(exported).formatVersion).toBe(2)
  const game = startGame(exported, { ...RADIO, saved: textOf('depot.save.json'), record: true })
  expect([game.tick, game.npcs().map(({ name }) => name)]).toEqual([30, ['Ann', 'Bob']])
  steps(game, playtest.ticks - game.tick)
  expect(JSON.parse(game.playtest())).toMatchObject(playtest)
})

test('a playtest replays to its hash', () => {
  const name = 'depot.picket-playtest.json'
  const { seed, ticks, hash, players, inputs, answers } = openPlaytest(name, Buffer.from(textOf(name)))
  const scenario = scenarioWith({ seed, seconds: 4, playtest: { ticks, hash, players, inputs, answers } })
  const { level } = openLevel(join(STORED, 'depot.picket.json'))
  expect(finish(runScenario(level, scenario)).playtest).toMatchObject({ isExact: true })
})
