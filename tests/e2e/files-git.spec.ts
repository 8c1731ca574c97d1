import type { Level } from '@shared/model/level'
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { scratchFolder } from '../support/cli'
import { levelFile, wallsIn, yard } from '../support/files'
import { answering, expectNotice, paintWall, recoveredWalls, unsavedMark } from '../support/work'

const NAME = 'yard.picket.json'
const SETTINGS = ['user.name=Test', 'user.email=', 'commit.gpgsign=false', 'pull.rebase=false', 'core.autocrlf=false']
const OPTIONS = SETTINGS.flatMap((setting) => ['-c', setting])

/** Two checkouts of one level: mine, and the one that I pull from. */
function checkouts() {
  const [theirs, mine] = [scratchFolder(), scratchFolder()]
  const gitIn = (cwd: string, ...args: string[]) => spawnSync('git', [...OPTIONS, ...args], { cwd }).status
  const theyCommit = (level: Level) => {
    levelFile(level, NAME, theirs)
    gitIn(theirs, 'add', '.')
    expect(gitIn(theirs, 'commit', '-m', 'Edit')).toBe(0)
  }
  gitIn(theirs, 'init')
  theyCommit(yard())
  gitIn(mine, 'clone', theirs, '.')
  return { file: join(mine, NAME), theyCommit, git: (...args: string[]) => gitIn(mine, ...args) }
}

test('a pull reloads a level with no edits, and a conflict or a removal leaves it open', async ({ start }) => {
  const { file, theyCommit, git } = checkouts()
  const app = await start({ open: file })
  const { editor } = app
  await editor.press('r')
  await editor.click([1, 4])
  const lap = editor.page.getByRole('status', { name: 'Lap' })
  await expect(lap).toContainText('cost 180')

  theyCommit(yard([5, 4]))
  expect(git('pull')).toBe(0)
  await expect(lap, 'the worker has the new level').not.toContainText('cost 180')
  await expect(lap).toContainText('cost 196')
  await expect(unsavedMark(editor)).toBeHidden()

  await paintWall(editor, [2, 1])
  await app.saved()
  git('commit', '-am', 'Mine')
  theyCommit(yard([5, 4], [3, 1]))
  expect(git('pull')).toBe(1)
  const line =
    readFileSync(file, 'utf8')
      .split('\n')
      .findIndex((text) => text.startsWith('<<<<<<<')) + 1
  await expectNotice(editor, `Line ${line} is a git conflict marker`)
  git('merge', '--abort')

  git('rm', NAME)
  await expectNotice(editor, 'is no longer on disk')
  await expect.poll(() => recoveredWalls(app)).toEqual([['2,1', '5,4']])
  git('reset', '--hard')
  await expect(unsavedMark(editor)).toBeHidden()
  await expect.poll(() => recoveredWalls(app)).toEqual([])
  expect(await app.questions()).toEqual([])
})

test('a pull under unsaved edits asks, and no save overwrites it unasked', async ({ start }) => {
  const { file, theyCommit, git } = checkouts()
  const app = await start({ open: file })
  const { editor } = app
  await paintWall(editor, [2, 1])
  theyCommit(yard([9, 6]))
  await answering(app, ['Reload'], () => git('pull'))
  await expect(unsavedMark(editor)).toBeHidden()

  await paintWall(editor, [3, 1])
  theyCommit(yard([8, 6]))
  await answering(app, ['Keep My Edits'], () => git('pull'))
  await answering(app, ['Cancel'], () => editor.press('Mod+s'))
  await app.willPick(file)
  await answering(app, ['Save As…', 'Cancel'], () => editor.press('Mod+s'))
  expect(wallsIn(file)).toEqual(['8,6'])

  await answering(app, ['Overwrite'], () => app.saved())
  expect(wallsIn(file)).toEqual(['3,1', '9,6'])
  expect(new Set(await app.questions())).toEqual(new Set([`“${NAME}” has changed on disk.`]))
})
