import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { picket, scratchFolder } from '../support/cli'
import { drawLevel, rowsOf } from '../support/levels'

const levelIn = (path: string) => readLevel(readFileSync(path, 'utf8')).level

test('import finds neighbours in a folder with spaces and Chinese, and says what it left out', () => {
  const folder = scratchFolder()
  cpSync('tests/fixtures/import', join(folder, '我的 地图'), { recursive: true })
  const out = join(folder, 'yard.picket.json')
  const result = picket('import', join(folder, '我的 地图/yard.tmx'), '-o', out, '--walls', 'props', '--json')
  expect(result.json()).toMatchObject({
    width: 6,
    height: 4,
    warnings: [],
    leftOut: expect.arrayContaining([expect.stringContaining('Chest')]),
  })
  expect(rowsOf(levelIn(out))).toEqual(['......', '#.5...', '..53..', '.....#'])
  expect(levelIn(out).settings.source?.path).toBe('我的 地图/yard.tmx')
})

test('a refresh remembers the choices of the import', () => {
  const [source, out] = ['a.csv', 'a.picket.json'].map((name) => join(scratchFolder(), name))
  writeFileSync(source, '0,1,2')
  picket('import', source, '-o', out, '--terrain', '2=trap')
  writeFileSync(source, '2,1,0')
  expect(picket('import', source, '-o', out, '--refresh').stdout).toContain('2 cells changed')
  expect(rowsOf(levelIn(out))).toEqual(['^.#'])
})

test('an unknown layer exits with 2, lists the layers and writes nothing', () => {
  const out = join(scratchFolder(), 'a.picket.json')
  const { status, stderr } = picket('import', 'tests/fixtures/import/yard.tmx', '-o', out, '--walls', 'nope')
  expect([status, existsSync(out)]).toEqual([2, false])
  expect(stderr).toMatch(/yard.tmx: .*“nope”.*world\/ground/)
})

test('check exits with 1 for an error, and with 0 for a sound map', () => {
  const file = join(scratchFolder(), 'a.picket.json')
  writeFileSync(
    file,
    writeLevel(drawLevel(['.#'], (draft) => draft.put('npcs', { id: 'a', name: 'Ann', cell: [1, 0] }))),
  )
  const result = picket('check', file, '--json')
  expect(result.status).toBe(1)
  expect(result.json().problems).toMatchObject([{ file, severity: 'error', code: 'object-in-wall', cell: [1, 0] }])
  expect(picket('check', 'tests/fixtures/import/arena.map').status).toBe(0)
})
