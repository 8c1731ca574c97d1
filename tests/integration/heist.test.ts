import { byId, type Level } from '@shared/model/level'
import { startGame } from '@shared/runtime'
import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { copyFolderInto } from '../../electron/files/copy-folder'
import { filesUnder } from '../../electron/files/project-files'
import { isMet, objectivesOf } from '../../examples/phaser/mission.js'
import { picket, scratchFolder } from '../support/cli'
import { exportedJson, HEIST_PROJECT, heistLevels } from '../support/export-levels'
import { steps } from '../support/games'

const levels = heistLevels()
const cleanJob = (level: Level) => byId(level.scenarios).find(({ name }) => name === 'Clean job')!

test('the heist has no problems, its tests pass, and they hold each mission harder than the last', () => {
  expect(picket('check', HEIST_PROJECT).stdout).toContain('0 errors and 0 warnings in 3 files')
  expect(picket('test', HEIST_PROJECT, '--json').json()).toMatchObject({ failed: 0 })
  const bounds = levels
    .flatMap(({ scenarios }) => byId(scenarios).flatMap(({ expectations }) => expectations))
    .flatMap((each) => (each.type === 'marginWithin' ? [each.most, each.least] : []))
  expect(new Set(bounds).size).toBe(6)
  expect(bounds).toEqual(bounds.toSorted((a, b) => b - a))
})

test('its missions have no enemy type or tree of their own', () => {
  for (const { npcTypes, trees, project } of levels) {
    expect([npcTypes.size, trees.size]).toEqual([4, 4])
    expect([npcTypes, trees]).toEqual([project!.shared.npcTypes, project!.shared.trees])
  }
})

test('a copy of it replaces no other, and its gallery refreshes from the Tiled map with no change', async () => {
  const parent = scratchFolder()
  const [first, second] = [
    await copyFolderInto(parent, 'examples/heist'),
    await copyFolderInto(parent, 'examples/heist'),
  ]
  expect([first, second].map((path) => basename(path))).toEqual(['heist', 'heist-2'])
  const refresh = ['import', join(second, 'maps/gallery.tmx'), '-o', join(second, '2-gallery.picket.json'), '--refresh']
  expect(picket(...refresh).status).toBe(0)
  const contents = (folder: string) => filesUnder(folder).map((path) => [basename(path), readFileSync(path, 'latin1')])
  expect(contents(second)).toEqual(contents('examples/heist'))
})

test.each(levels.map((level) => [level.settings.name, level] as const))(
  'the Phaser example counts each objective of %s as met, in order, on its clean job',
  (_, level) => {
    const [data, scenario] = [exportedJson(level, 'generic'), cleanJob(level)]
    const [game, left] = [startGame(data, { scenario: JSON.stringify(scenario) }), objectivesOf(data)]
    expect(left.map(({ type, target }) => ({ type, targetId: target.id }))).toEqual(level.settings.objectives)
    expect(left.filter((objective) => isMet(game, objective))).toEqual([])
    for (; left.length > 0 && game.tick <= scenario.seconds * 20; game.step()) if (isMet(game, left[0])) left.shift()
    expect(left).toEqual([])
  },
)

test('a game can tell which lamps the bank’s fuse box has put out', () => {
  const game = startGame(exportedJson(levels[2], 'generic'), { scenario: JSON.stringify(cleanJob(levels[2])) })
  const dark = () => game.lamps().flatMap(({ name, enabled }) => (enabled ? [] : name))
  expect(dark()).toEqual([])
  steps(game, 500)
  expect(dark().sort()).toEqual(['East floodlight', 'Vault light', 'West floodlight'])
})
