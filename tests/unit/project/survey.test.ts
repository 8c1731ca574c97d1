import type { Recipe } from '@shared/edit/draft'
import { writeLevel } from '@shared/model/file/write'
import { applyShared } from '@shared/model/project/changes'
import { rmSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { ProjectSurvey } from '../../../electron/files/project-survey'
import { surveyLevel } from '../../../electron/files/survey-level'
import { projectOnDisk, setType, sharedChangesOf, watchedHall } from '../../support/projects'
import { sneakLevel } from '../../support/sneaking'

function surveyed() {
  const disk = projectOnDisk({ 'act1/docks': watchedHall(), keep: watchedHall(), tower: watchedHall('scout') })
  let project = disk.project()
  const looks: string[] = []
  const survey = new ProjectSurvey(disk.path, {
    project: () => project,
    openLevel: () => undefined,
    look: async (request) => (looks.push(basename(request.path, '.picket.json')), surveyLevel(request)),
    cancel() {},
    changed() {},
  })
  survey.list()
  const change = (recipe: Recipe) => {
    const before = project
    const level = disk.level('keep')
    project = applyShared(disk.project(), sharedChangesOf(level, recipe)).project
    survey.projectChanged(before)
  }
  /** Gives the levels that were looked at. */
  const run = async () => (await survey.run(), looks.splice(0))
  const broken = () => survey.levels.filter(({ broken }) => broken.length > 0).map(({ file }) => file)
  return { disk, survey, change, run, broken }
}

test('the list is there before any level has been read', () => {
  expect(surveyed().survey.levels).toMatchObject([
    { file: 'act1/docks.picket.json', name: 'docks', summary: null },
    { name: 'keep' },
    { name: 'tower' },
  ])
})

test('only the levels that use a changed definition are run again', async () => {
  const { change, run } = surveyed()
  expect(await run()).toEqual(['docks', 'keep', 'tower'])
  change(setType('camera', { speed: 1 }))
  expect(await run()).toEqual([])
  change((draft) => draft.update('profiles', 'cautious', { radius: 0.2 }))
  expect(await run()).toEqual(['tower'])
  change((draft) => draft.updateSettings({ catchDistance: 2 }))
  expect(await run()).toEqual(['docks', 'keep', 'tower'])
})

test('it tells which scenarios a change breaks, and at which tick, until the change is undone', async () => {
  const { survey, change, run, broken } = surveyed()
  await run()
  change(setType('guard', { sightRange: 20, loseSightRange: 22 }))
  await run()
  expect(broken()).toEqual(['act1/docks.picket.json', 'keep.picket.json'])
  expect(survey.levels[0].summary?.failures).toMatchObject([{ scenarioId: 'afar', name: 'From afar', tick: 0 }])
  change(() => {})
  await run()
  expect(broken()).toEqual([])
})

test('a change that is made before the first look is still blamed for what it breaks, and for no more', async () => {
  const { disk, change, run, broken, survey } = surveyed()
  const failing = disk.level('keep')
  const scenario = { ...failing.scenarios.get('afar')!, playerStart: [3, 2] as [number, number] }
  writeFileSync(disk.pathOf('keep'), writeLevel({ ...failing, scenarios: new Map([['afar', scenario]]) }))
  change(setType('guard', { sightRange: 20, loseSightRange: 22 }))
  await run()
  expect(survey.levels.map(({ summary }) => summary?.failures.length)).toEqual([1, 1, 0])
  expect(broken()).toEqual(['act1/docks.picket.json'])
})

test('a level that stands alone is left out, one that cannot be read is listed, and one that is gone goes', async () => {
  const { disk, survey, run } = surveyed()
  await run()
  writeFileSync(disk.pathOf('alone'), writeLevel(watchedHall()))
  writeFileSync(disk.pathOf('keep'), '<<<<<<< HEAD\n')
  rmSync(disk.pathOf('tower'))
  survey.list()
  await run()
  expect(survey.levels.map(({ name, fault }) => [name, fault !== null])).toEqual([
    ['docks', false],
    ['keep', true],
  ])
})

test('how hard each level is comes after all the summaries, and only for those with a mission', async () => {
  const disk = projectOnDisk({ a: sneakLevel(['S.G']), b: sneakLevel(['S#G']), c: sneakLevel(['...']) })
  const looks: unknown[] = []
  const survey = new ProjectSurvey(disk.path, {
    project: disk.project,
    openLevel: () => undefined,
    look: async (request) => (looks.push(request.measures ?? false), surveyLevel(request)),
    cancel() {},
    changed() {},
  })
  survey.list()
  await survey.run()
  expect(looks).toEqual([false, false, false, true, true])
  expect(survey.levels.map(({ difficulty }) => difficulty?.widestMargin)).toEqual([10, null, undefined])
})
