import { edit } from '@shared/edit/draft'
import { writeLevel } from '@shared/model/file/write'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { picket, scratchFolder } from '../support/cli'
import { lopsidedLevel } from '../support/export-levels'

function saved(level = lopsidedLevel()) {
  const folder = scratchFolder()
  const file = join(folder, 'level.picket.json')
  writeFileSync(file, writeLevel(level))
  return { folder, file }
}

test('an export lists the files that it wrote', () => {
  const { folder, file } = saved()
  const { files } = picket('export', file, '--target', 'tiled', '-o', join(folder, 'out.tmj'), '--json').json()
  expect(files).toEqual(['out.tmj', 'out.tiles.png', 'out.costs.png'].map((name) => join(folder, name)))
  expect(readdirSync(folder)).toHaveLength(4)
})

test('errors are shown, and stop the export only when it is strict', () => {
  const { folder, file } = saved(edit(lopsidedLevel(), (draft) => draft.update('npcs', 'ada', { cell: [5, 0] })).level)
  const args = ['export', file, '--target', 'unity', '-o', join(folder, 'out.json')]
  expect(picket(...args, '--strict')).toMatchObject({ status: 1, stderr: expect.stringContaining('Ada') })
  expect(existsSync(join(folder, 'out.json'))).toBe(false)
  expect(picket(...args)).toMatchObject({ status: 0, stderr: expect.stringContaining('Ada') })
  expect(existsSync(join(folder, 'out.json'))).toBe(true)
})

test('an export never replaces its level, and names a folder that is missing', () => {
  const { folder, file } = saved()
  expect(picket('export', file, '-o', file).status).toBe(2)
  expect(readFileSync(file, 'utf8')).toBe(writeLevel(lopsidedLevel()))
  const lost = join(folder, 'nowhere', 'out.json')
  expect(picket('export', file, '-o', lost)).toMatchObject({ status: 2, stderr: expect.stringContaining(lost) })
})

test('the profiles’ grids and the legs can be left out', () => {
  const { folder, file } = saved()
  const out = join(folder, 'out.json')
  expect(picket('export', file, '-o', out, '--no-profile-grids', '--no-legs').status).toBe(0)
  const { profiles, patrolRoutes } = JSON.parse(readFileSync(out, 'utf8'))
  expect(profiles[0]).not.toHaveProperty('costs')
  expect(patrolRoutes[0].legs).toEqual([])
})
