import { expect, test } from '../support/app'
import { blankRows, drawLevel, rowsOf } from '../support/levels'

const ROWS = ['############', ...blankRows(12, 6)]
const level = () =>
  drawLevel(ROWS, (draft) => {
    draft.put('patrolRoutes', { id: 'beat', name: 'Beat', waypoints: [{ cell: [1, 2] }, { cell: [10, 2] }] })
    draft.put('npcs', { id: 'ann', name: 'Ann', cell: [2, 5], routeId: 'beat', sightRange: 1 })
    draft.put('markers', { id: 'player', name: 'Player', role: 'player', cell: [10, 6] })
  })

test('keys and drags that were meant for something else leave the level alone', async ({ start }) => {
  const { editor } = await start({ open: level() })
  const expectUntouched = (slip: string) => expect(editor.button('Undo'), slip).toBeDisabled()
  await editor.button('wall').click()
  await editor.press('Delete', 'r')
  await expectUntouched('Delete while a terrain is the paint')

  await editor.drag([5, 2], [7, 4])
  await expectUntouched('a box that starts on a leg')
  await editor.press('Escape')

  await editor.click([2, 5])
  await editor.type('Speed', 'abc')
  await editor.press('Backspace')
  await expect(editor.field('Speed')).toHaveValue('ab')
  await editor.press('Escape')
  await expectUntouched('correcting a value that was refused')

  await editor.press('.')
  await expect(editor.button('Reset')).toBeEnabled()
  await editor.press('v', 'ArrowRight', 'x', 'z', 'w', 'Delete')
  await expect(editor.button('Drive')).toHaveAttribute('aria-pressed', 'true')
  await editor.page.getByRole('slider', { name: 'Health' }).focus()
  await editor.press('Home')
  await expect(editor.page.getByRole('timer')).toHaveText('At rest')
  await expectUntouched('driving while paused, and Home beside a slider')

  await editor.press('2')
  await editor.page.getByRole('treeitem', { name: /^Patrol/ }).click()
  await editor.press('Mod+d', 'Mod+z', 'Delete')
  await expectUntouched('Delete after the selected node was undone')

  await editor.press('Escape')
  await editor.type('Speed', 3, 'Tab')
  await editor.press('Mod+z')
  await expect(editor.field('Speed')).toHaveValue('2')
  await expectUntouched('undo from the next field')

  await editor.page.getByRole('tab', { name: 'Objects' }).click()
  await editor.press('Space')
  await expect(editor.button('Pause')).toBeVisible()
})

test('deleting what is in use, and recording a play that was edited, both say so', async ({ start }) => {
  const { editor } = await start({ open: level() })
  await editor.click([1, 2])
  await editor.press('Delete', 'Delete')
  await expect(editor.page.locator('.notice')).toContainText('It was in use, so this changed too: Ann')
  await editor.press('.', 'b')
  await expect(editor.button('Reset')).toBeEnabled()
  await editor.click([6, 6])
  await editor.command('Keep Play as Scenario')
  await expect(editor.page.getByRole('alert')).toContainText('The level was edited during this play')
})

test('a door cuts its own doorway, and painting stays inside the selection', async ({ start }) => {
  const app = await start({ open: level() })
  const { editor } = app
  await editor.press('j')
  await editor.drag([3, 0], [4, 0])
  await editor.press('r')
  await editor.drag([5, 4], [7, 5])
  await editor.button('mud').click()
  await editor.press('f')
  await editor.click([6, 4])
  expect(rowsOf(await app.saved())).toEqual([
    '###..#######',
    ...blankRows(12, 3),
    '.....333....',
    '.....333....',
    '............',
  ])
})
