import { byId } from '@shared/model/level'
import { expect, test } from '../support/app'
import { blankRows, drawLevel, rowsOf } from '../support/levels'

const post = () =>
  drawLevel(['##........', '3.........', '..........', '.....8....', ...blankRows(10, 3)], (draft) => {
    draft.put('npcs', { id: 'ann', name: 'Ann', cell: [1, 1], facing: 0, sightRange: 2 })
    draft.put('npcs', { id: 'bob', name: 'Bob', cell: [8, 5], speed: 3, sightRange: 2 })
  })

test('a box moves, nudges, rotates and flips cells and objects, and gives back what it passed over', async ({
  start,
}) => {
  const app = await start({ open: post() })
  const { editor } = app
  await editor.drag([2, 2], [0, 0])
  await editor.drag([0, 2], [4, 4])
  await editor.press('ArrowDown', 'ArrowDown', 'ArrowLeft', 'ArrowLeft', 'z', 'x')
  const level = await app.saved()
  expect(rowsOf(level)).toEqual([...blankRows(10, 3), '.....8....', '..#3......', '..#.......', '..........'])
  expect(level.npcs.get('ann')).toMatchObject({ cell: [3, 5], facing: 90 })
})

test('the wand selects like cells, and cut, paste and duplicate work on them', async ({ start }) => {
  const app = await start({ open: post() })
  const { editor } = app
  await editor.press('w')
  await editor.click([0, 0])
  await editor.click([0, 1], { hold: 'Shift' })
  await editor.press('Mod+x')
  await expect(editor.button('Undo Delete')).toBeEnabled()
  await editor.hover([4, 1])
  await editor.press('Mod+v')
  await expect(editor.button('Undo Paste')).toBeEnabled()
  await editor.press('Mod+d', 'ArrowRight', 'ArrowRight', 'ArrowUp')
  expect(rowsOf(await app.saved()).slice(0, 3)).toEqual(['...##.##..', '...3..3...', '..........'])
})

test('a selection pastes into another window, and a text map pastes from the clipboard', async ({ start }) => {
  const app = await start({ open: post() })
  await app.editor.drag([2, 2], [0, 0])
  await app.editor.press('Mod+c')
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toContain('"Ann"')
  await app.editor.press('Mod+n')
  await app.editor.type('Width', 8, 'Tab')
  const other = await app.nextWindow(() => app.editor.type('Height', 3))
  await other.click([1, 1])
  await other.press('Mod+v')
  await expect(other.outcome).toContainText('Ann')
  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('#5#\r\n#.#\r\n###\r\n'))
  await other.hover([6, 1])
  await other.press('Mod+v')
  await expect(other.button('cost 5')).toBeVisible()
  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('Dear Ann,'))
  await other.press('Mod+v')
  await expect(other.page.locator('.notice')).toContainText('neither a Picket selection nor a text map')
  await app.willPick(`${app.file}.copy.picket.json`)
  app.editor = other
  expect(rowsOf(await app.saved(`${app.file}.copy.picket.json`))).toEqual(['##...#5#', '3....#.#', '.....###'])
})

test('the inspector edits many objects at once, with custom properties, and the list finds them', async ({ start }) => {
  const app = await start({ open: post() })
  const { editor } = app
  await editor.click([1, 1])
  await editor.click([8, 5], { hold: 'Shift' })
  await expect(editor.field('Speed')).toHaveAttribute('placeholder', 'Mixed')
  await editor.type('Speed', 99)
  await expect(editor.inspector.getByRole('alert')).toHaveText('Enter a number from 0 to 20.')
  await editor.type('Speed', '4,5')
  await editor.pick('Add a property', 'Whole number')
  await editor.type('Property name', 'loot')
  await editor.type('loot', 7)
  const npcs = byId((await app.saved()).npcs)
  expect(npcs.map(({ speed, properties }) => [speed, properties])).toEqual(
    new Array(2).fill([4.5, [{ name: 'loot', type: 'int', value: 7 }]]),
  )

  await editor.page.getByRole('tab', { name: 'Objects' }).click()
  await editor.page.getByRole('searchbox').fill('bob loot')
  await editor.page.getByRole('tabpanel').getByRole('button').click()
  await expect(editor.field('Name')).toHaveValue('Bob')
  await editor.click([8, 5], { button: 'right' })
  await editor.page.getByRole('menuitem', { name: 'Delete' }).click()
  await expect(editor.page.getByRole('menu')).toBeHidden()
  expect([...(await app.saved()).npcs.keys()]).toEqual(['ann'])
})
