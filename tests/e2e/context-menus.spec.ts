import { expect, test } from '../support/app'
import type { Editor } from '../support/editor'
import { blankRows, drawLevel } from '../support/levels'

const level = () => drawLevel(blankRows(12, 6), (draft) => draft.put('npcs', { id: 'ann', name: 'Ann', cell: [2, 2] }))

const pick = ({ page }: Editor, item: string | RegExp) => page.getByRole('menuitem', { name: item }).click()

test('Rename leaves the name ready to type over, whichever way it was asked for', async ({ start }) => {
  const app = await start({ open: level() })
  const { editor } = app
  const expectToRename = async (name: string) => {
    await expect(editor.page.getByRole('menu')).toBeHidden()
    await expect(editor.field('Name')).toBeFocused()
    await editor.page.keyboard.type(name)
    await editor.press('Enter')
    expect((await app.saved()).npcs.get('ann')?.name).toBe(name)
  }
  await editor.press('r')
  await editor.click([2, 2], { button: 'right' })
  await pick(editor, 'Rename')
  await expectToRename('Bea')

  await editor.command('Rename')
  await expectToRename('Cy')

  await editor.page.getByRole('tab', { name: 'Objects' }).click()
  await editor.button('Cy').click({ button: 'right' })
  await pick(editor, 'Rename')
  await expectToRename('Dee')
})

test('a terrain and a tree node are duplicated and deleted from their menus', async ({ start }) => {
  const app = await start({ open: level() })
  const { editor } = app
  const before = await app.saved()
  await editor.button('mud').click({ button: 'right' })
  await pick(editor, 'Duplicate')
  await editor.button('trap').click({ button: 'right' })
  await pick(editor, /^Delete/)
  const names = [...(await app.saved()).terrains.values()].map(({ name }) => name)
  expect(names).toHaveLength(before.terrains.size)
  expect(names).toContain('mud 2')
  expect(names).not.toContain('trap')

  await editor.press('2')
  await editor.button('Whole tree').click()
  const patrols = editor.page.getByRole('treeitem', { name: /^Patrol/ })
  await patrols.click({ button: 'right' })
  await pick(editor, 'Duplicate')
  await expect(patrols).toHaveCount(2)
  await patrols.last().click({ button: 'right' })
  await pick(editor, 'Delete')
  await expect(patrols).toHaveCount(1)
})

test('the terrain or layer that a menu acts on is the highlighted one', async ({ start }) => {
  const { editor } = await start({ open: 'examples/courtyard.picket.json' })
  for (const name of ['mud', 'danger']) {
    await editor.button(name).click({ button: 'right' })
    await expect(editor.page.getByRole('menu')).toBeVisible()
    await editor.press('Escape')
    await expect(editor.button(name)).toHaveAttribute('aria-pressed', 'true')
    await expect(editor.field('Name')).toHaveValue(name)
  }
})
