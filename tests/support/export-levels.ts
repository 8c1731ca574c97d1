import type { ExportTarget, OptionalPart } from '@shared/formats/export/target-list'
import { exportLevel } from '@shared/formats/export/targets'
import { readLevel } from '@shared/model/file/read'
import type { Level } from '@shared/model/level'
import { readdirSync, readFileSync } from 'node:fs'
import { openLevel } from '../../electron/files/open-level'
import { levelFilesOf } from '../../electron/files/project-files'
import { drawLevel } from './levels'

export const exampleLevels = () =>
  readdirSync('examples')
    .filter((file) => file.endsWith('.picket.json'))
    .map((file) => readLevel(readFileSync(`examples/${file}`, 'utf8')).level)

export const encounterLevel = (name: string) =>
  readLevel(readFileSync(`examples/encounters/${name}.picket.json`, 'utf8')).level

export const encounterLevels = () =>
  readdirSync('examples/encounters').map((file) => encounterLevel(file.replace('.picket.json', '')))

export const HEIST_PROJECT = 'examples/heist/heist.picket-project.json'

export const heistLevels = () => levelFilesOf(HEIST_PROJECT).map((path) => openLevel(path).level)

/** Of each file of the export. */
export const exportedBytes = (level: Level, target: ExportTarget, name = 'level.json', without?: OptionalPart[]) =>
  exportLevel(level, target, name, without).map(({ chunks }) => Buffer.concat([...chunks]))

export const exportedJson = (level: Level, target: ExportTarget, without?: OptionalPart[]) =>
  JSON.parse(exportedBytes(level, target, 'level.json', without)[0].toString())

/** One of everything, and no symmetry, so that a mirrored position or facing shows. */
export const lopsidedLevel = () =>
  drawLevel(
    [
      '.....#..', //
      '.33..#..',
      '.3=.....',
      '.....H..',
      '8....%.^',
    ],
    (draft) => {
      draft.updateSettings({ name: 'lopsided', cellSize: 32, origin: [100, -50] })
      draft.paint('danger', (set) => set(3, 0, 7))
      draft.put('patrolRoutes', {
        id: 'round',
        name: 'round',
        waypoints: [{ cell: [0, 0], wait: 1.5, facing: 30, sweep: 40 }, { cell: [7, 1] }, { cell: [4, 4], facing: 0 }],
      })
      draft.put('patrolRoutes', {
        id: 'walk',
        name: 'walk',
        mode: 'once',
        waypoints: [{ cell: [6, 3] }, { cell: [6, 0] }],
      })
      const properties = [
        { name: 'boss', type: 'bool', value: true },
        { name: 'loot', type: 'int', value: 3 },
        { name: 'tint', type: 'color', value: '#12ab34' },
      ] as const
      draft.put('npcs', {
        id: 'ada',
        typeId: 'scout',
        name: 'Ada 守卫',
        cell: [1, 0],
        facing: 30,
        routeId: 'round',
        speed: 2.5,
        properties: [...properties],
      })
      draft.put('coverPoints', { id: 'nook', name: 'nook', cell: [2, 3], facing: 270, arc: 100 })
      draft.put('doors', { id: 'gate', name: 'gate', cell: [5, 2] })
      draft.put('links', { id: 'vent', name: 'vent', from: [0, 3], to: [7, 0], bothWays: false, cost: 200 })
      draft.put('zones', { id: 'yard', name: 'yard', cell: [3, 0], width: 2, height: 3 })
      draft.put('markers', { id: 'player', name: 'player', role: 'player', cell: [6, 4] })
    },
  )

/** For `JSON.stringify`. A self-test's scenario is a text to `JsonUtility`, whatever it holds. */
export const withoutScenarioTexts = (key: string, value: unknown) => (key === 'scenario' ? '' : value)
