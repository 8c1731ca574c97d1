import { edit, type Recipe } from '@shared/edit/draft'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { newLevel } from '@shared/model/new-level'
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../support/cli'

const textAfter = (...recipes: Recipe[]) =>
  writeLevel(recipes.reduce((level, recipe) => edit(level, recipe).level, newLevel({ width: 96, height: 96 })))

function merge(ours: Recipe, theirs: Recipe) {
  const cwd = scratchFolder()
  const files = { ours: textAfter(ours), base: textAfter(), theirs: textAfter(theirs) }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text)
  return spawnSync('git', ['merge-file', '-p', ...Object.keys(files)], { cwd, encoding: 'utf8' })
}

const paint =
  (x: number, y: number, grid = 'terrain'): Recipe =>
  (draft) =>
    draft.paint(grid, (set) => set(x, y, 35))
const guard =
  (id: string, x: number, y: number): Recipe =>
  (draft) =>
    draft.put('npcs', { id, name: id, cell: [x, y] })

test.each([
  ['left and right', paint(2, 10), paint(90, 10)],
  ['up and down', paint(10, 2), paint(10, 90)],
  ['the last row of a block and the first of the next', paint(2, 31), paint(40, 0)],
  ['a cost layer and the terrain', paint(5, 5, 'danger'), paint(5, 5)],
  ['two new objects', guard('ann', 2, 2), guard('bob', 90, 2)],
  ['new objects in neighbouring regions', guard('ann', 2, 2), guard('bob', 17, 2)],
])('git merges edits to %s', (_, ours, theirs) => {
  const { status, stdout } = merge(ours, theirs)
  expect(status).toBe(0)
  expect(stdout).toBe(textAfter(ours, theirs))
})

test('a real conflict is named as one, with its line', () => {
  const { stdout } = merge(paint(2, 2), paint(3, 2))
  const line = stdout.split('\n').findIndex((text) => text.startsWith('<<<<<<<')) + 1
  expect(() => readLevel(stdout)).toThrow(`Line ${line} is a git conflict marker`)
})
