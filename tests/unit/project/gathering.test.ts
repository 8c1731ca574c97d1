import { runScenario } from '@shared/analysis/run-scenario'
import type { Recipe } from '@shared/edit/draft'
import { Gathering } from '@shared/edit/project/gathering'
import { readProject, writeProject } from '@shared/model/file/project-file'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import type { Level } from '@shared/model/level'
import { emptyProject } from '@shared/model/project/project'
import { finish } from '@shared/navigation/slices'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { gathered, PROJECT_FILE, setType, watchedHall } from '../../support/projects'

const sightOf = (level: Level) => level.npcs.get('sentry')!.sightRange
const sighted = (sightRange: number) => watchedHall('guard', setType('guard', { sightRange }))

test('only what differs is asked about, with the commonest version first', () => {
  const { differences } = new Gathering(emptyProject(''), [sighted(3), sighted(5), sighted(5)])
  expect(differences).toMatchObject([
    {
      name: 'Guard',
      variants: [
        { values: { sightRange: 5 }, levels: [1, 2] },
        { values: { sightRange: 3 }, levels: [0] },
      ],
    },
  ])
})

test.each([
  [{ variant: 0, keepsOthers: true }, 5, [3, 5, 5]],
  [{ variant: 0, keepsOthers: false }, 5, [5, 5, 5]],
  [{ variant: 1, keepsOthers: false }, 3, [3, 3, 3]],
])('the choice %o gives the project a sight of %i, and the levels %o', (choice, shared, sights) => {
  const gathering = new Gathering(emptyProject(''), [sighted(3), sighted(5), sighted(5)])
  const { project, levels } = gathering.finish({ [gathering.differences[0].key]: choice }, () => PROJECT_FILE)
  expect([project.npcTypes.get('guard')!.sightRange, levels.map(sightOf)]).toEqual([shared, sights])
})

test('equal definitions that were made apart, under different ids, become one', () => {
  const withBrute =
    (id: string): Recipe =>
    (draft) => {
      draft.put('npcTypes', { id, name: 'Brute', speed: 1 })
      draft.update('npcs', 'sentry', { typeId: id })
    }
  const { project, levels } = gathered(watchedHall('guard', withBrute('x1')), watchedHall('guard', withBrute('y2')))
  expect([...project.npcTypes.values()].filter(({ name }) => name === 'Brute')).toHaveLength(1)
  expect(levels.map((level) => level.npcs.get('sentry'))).toMatchObject([
    { typeId: 'x1', speed: 1 },
    { typeId: 'x1', speed: 1 },
  ])
})

test('the examples play in one project, read back from its files, just as they do alone', () => {
  const alone = ['courtyard', 'foundry', 'warehouse'].map(
    (name) => readLevel(readFileSync(`examples/${name}.picket.json`, 'utf8')).level,
  )
  const { project, levels } = gathered(...alone)
  const stored = readProject(writeProject(project))
  const hashesOf = (level: Level) =>
    [...level.scenarios.values()].map((scenario) => finish(runScenario(level, { ...scenario, seconds: 8 })).hash)
  expect(levels.map((level) => hashesOf(readLevel(writeLevel(level), () => stored).level))).toEqual(alone.map(hashesOf))
})
