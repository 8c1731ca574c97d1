import { edit } from '@shared/edit/draft'
import { jsonSchemas } from '@shared/formats/export/json-schemas'
import { EXPORT_TARGETS } from '@shared/formats/export/target-list'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import type { Level } from '@shared/model/level'
import { Ajv2020 } from 'ajv/dist/2020'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import {
  exampleLevels,
  exportedBytes,
  exportedJson,
  lopsidedLevel,
  withoutScenarioTexts,
} from '../../../support/export-levels'
import { imported, sourceOf } from '../../../support/imports'
import { rowsOf } from '../../../support/levels'

const level = lopsidedLevel()
const levels = [level, ...exampleLevels()]

test.each(['level', ...EXPORT_TARGETS] as const)(
  'the published %s schema is current, and real output meets it',
  (name) => {
    const schema = JSON.parse(readFileSync(`docs/schemas/${name}.schema.json`, 'utf8'))
    expect(schema, 'Run: npx tsx scripts/schemas.ts').toEqual(jsonSchemas()[name])
    const validate = new Ajv2020({ strict: false, code: { optimize: false } }).compile(schema)
    for (const each of levels) {
      const value = name === 'level' ? JSON.parse(writeLevel(each)) : exportedJson(each, name)
      expect(validate(value), JSON.stringify(validate.errors)).toBe(true)
      expect(validate({ ...value, width: 'wide' })).toBe(false)
    }
  },
)

test.each(EXPORT_TARGETS)('the %s export has the same bytes however the level came to be', (target) => {
  const weigh = (layerWeights: Record<string, number>) =>
    edit(level, (draft) => draft.update('profiles', 'cautious', { layerWeights })).level
  const reopened = readLevel(writeLevel(weigh({ danger: 1, light: 2 }))).level
  expect(exportedBytes(weigh({ light: 2, danger: 1 }), target)).toEqual(exportedBytes(reopened, target))
})

test('generic cells count from the top, and its world has y upward', () => {
  const { npcs, profiles, zones } = exportedJson(level, 'generic')
  expect(npcs[0]).toMatchObject({ cell: { x: 1, y: 0 }, world: { x: 148, y: 94 }, facing: 30, direction: { y: -0.5 } })
  expect(profiles[0].costs.slice(0, 8)).toEqual([1, 1, 1, 1, 1, 0, 1, 1])
  expect(profiles[1].costs[3]).toBe(22)
  expect(zones[0]).toMatchObject({ cell: { x: 3, y: 0 }, world: { x: 228, y: 62 } })
})

test('unity cells count from the bottom, on the XZ plane, with yaw', () => {
  const { npcs, profiles, zones, coverPoints } = exportedJson(level, 'unity')
  expect(npcs[0]).toMatchObject({
    cell: { x: 1, y: 4 },
    world: { x: 148, y: 0, z: 94 },
    facing: 120,
    direction: { z: -0.5 },
  })
  expect(coverPoints[0]).toMatchObject({ facing: 0, direction: { x: 0, y: 0, z: 1 } })
  expect(profiles[0].costs.slice(0, 8)).toEqual([8, 1, 1, 1, 1, 0, 1, 6])
  expect(zones[0].cell).toEqual({ x: 3, y: 2 })
})

test('godot positions are pixels with y downward', () => {
  const { npcs, profiles } = exportedJson(level, 'godot')
  expect(npcs[0]).toMatchObject({ world: { x: 148, y: -34 }, facing: 30, direction: { y: 0.5 } })
  expect(profiles[0].solids).toEqual([5, 13, 18, 29, 37])
})

test('the unity export has no null and no array in an array', () => {
  const text = JSON.stringify(
    levels.map((each) => exportedJson(each, 'unity')),
    withoutScenarioTexts,
  )
  expect(text).not.toMatch(/:null|\[\[/)
})

test('a Tiled export imports back with its terrain, routes, cover and other objects', () => {
  const essence = (source: Level) => {
    const objects = (['patrolRoutes', 'coverPoints', 'doors', 'links', 'zones', 'markers', 'npcs'] as const).map(
      (table) =>
        [...source[table].values()]
          .filter((item) => !('waypoints' in item) || item.waypoints.length > 0)
          .sort((a, b) => (a.id < b.id ? -1 : 1))
          .map((item) => ({
            ...item,
            id: '',
            properties: Object.fromEntries(item.properties.map(({ name, value }) => [name, value])),
            ...('routeId' in item && {
              routeId: source.patrolRoutes.get(item.routeId ?? '')?.name,
              profileId: '',
              treeId: '',
            }),
          })),
    )
    const terrains = new Map(
      [...source.terrains.values()].map((terrain) => [
        terrain.symbol,
        JSON.stringify([
          terrain.name,
          terrain.cost,
          terrain.blocked,
          terrain.blocksSight,
          terrain.speedPercent,
          terrain.ability,
        ]),
      ]),
    )
    return {
      objects,
      cells: [...rowsOf(source).join('')].map((symbol) => terrains.get(symbol)),
      cellSize: source.settings.cellSize,
    }
  }
  for (const each of levels.filter(({ npcs }) => npcs.size < 50)) {
    const back = imported(sourceOf('level.tmj', exportedBytes(each, 'tiled', 'level.tmj')[0])).level
    const [before, after] = [essence(each), essence(back)]
    expect(after.cells).toEqual(before.cells)
    expect(after.objects.slice(0, -1)).toEqual(before.objects.slice(0, -1))
    if (each === level) expect(after).toEqual(before)
  }
})
