import { readLevel } from '@shared/model/file/read'
import { OBJECT_TABLES, tableOf, type Level } from '@shared/model/level'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { picket, scratchFolder } from '../support/cli'
import { rowsOf } from '../support/levels'

const FIXTURE = 'tests/fixtures/levels/version-1.picket.json'
const levelIn = (path: string) => readLevel(readFileSync(path, 'utf8')).level

/** Ids and symbols are given out afresh by an import, and so are the types that an NPC's values are measured against. */
function contentOf(level: Level) {
  const terrains = new Map(Array.from(level.terrains.values(), ({ id, order, symbol, ...rest }) => [symbol, rest]))
  const objects = OBJECT_TABLES.flatMap((table) => [...tableOf(level, table).values()]).map(
    ({ id, overrides, ...rest }) =>
      'routeId' in rest ? { ...rest, routeId: level.patrolRoutes.get(rest.routeId ?? '')?.name } : rest,
  )
  const costs = Array.from(level.layers.values(), ({ id, name }) => [name, level.grids.get(id)])
  return { costs, cells: [...rowsOf(level).join('')].map((symbol) => terrains.get(symbol)), objects }
}

test('the Tiled export imports back with its terrain, its cost layers and every kind of object', () => {
  const [map, back] = ['a.tmj', 'a.picket.json'].map((name) => join(scratchFolder(), name))
  expect(picket('export', FIXTURE, '--target', 'tiled', '-o', map).status).toBe(0)
  expect(picket('import', map, '-o', back, '--json').json()).toMatchObject({
    leftOut: [],
    warnings: [],
  })
  expect(contentOf(levelIn(back))).toEqual(contentOf(levelIn(FIXTURE)))
})
