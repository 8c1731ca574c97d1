import { expect, test } from '../support/app'
import { blankRows, drawLevel, rowsOf } from '../support/levels'

test('the brush and eraser leave no gaps, draw lines with Shift, and undo a stroke in one step', async ({ start }) => {
  const app = await start({ open: drawLevel(blankRows(9, 5)) })
  const { editor } = app
  await editor.press('b')
  await editor.drag([0, 0], [8, 0])
  await editor.click([8, 4], { hold: 'Shift' })
  await editor.button('mud').click()
  await editor.press(']', ']')
  await editor.click([2, 3])
  await editor.button('Square').click()
  await editor.click([6, 3])
  await editor.press('e', '[', '[')
  await editor.drag([3, 0], [5, 0])
  expect(rowsOf(await app.saved())).toEqual(['###...###', '........#', '..3..333#', '.333.333#', '..3..333#'])
  await editor.press('Mod+z', 'Mod+z', 'Mod+z', 'Mod+z')
  expect(rowsOf(await app.saved())).toEqual(['#########', ...blankRows(9, 4)])
})

test('line, rectangle, ellipse and room show as they are dragged, and Escape cancels', async ({ start }) => {
  const app = await start({ open: drawLevel([...blankRows(12, 5), ...new Array(4).fill('333333......')]) })
  const { editor } = app
  const stone = await editor.colorAt([3, 3])
  await editor.press('u')
  await editor.dragThrough([2, 2], [5, 4])
  await expect.poll(() => editor.colorAt([3, 3])).not.toEqual(stone)
  await editor.press('Escape')
  await editor.page.mouse.up()
  await expect(editor.button('Undo')).toBeDisabled()
  await editor.drag([0, 0], [5, 4], [1, 1])
  await editor.press('l')
  await editor.drag([0, 3], [4, 3])
  await editor.press('o')
  await editor.page.getByRole('checkbox', { name: 'Filled' }).click()
  await editor.drag([7, 0], [11, 4])
  await editor.press('m')
  await editor.drag([0, 5], [4, 8])
  expect(rowsOf(await app.saved())).toEqual([
    '##......###.',
    '##.....#...#',
    '.......#...#',
    '#####..#...#',
    '........###.',
    '#####3......',
    '#...#3......',
    '#...#3......',
    '#####3......',
  ])
})

test('fill shows its area first, and the picker and a right-click take up terrain', async ({ start }) => {
  const app = await start({ open: drawLevel(['..#..', '..#.3', '8.#..']) })
  const { editor } = app
  const stone = await editor.colorAt([0, 0])
  await editor.press('f')
  await editor.click([4, 1], { button: 'right' })
  await editor.hover([1, 1])
  await expect.poll(() => editor.colorAt([0, 0])).not.toEqual(stone)
  expect(await editor.colorAt([3, 0])).toEqual(stone)
  await editor.click([1, 1])
  await editor.press('i')
  await editor.click([0, 2])
  await editor.click([4, 0])
  expect(rowsOf(await app.saved())).toEqual(['33#.8', '33#.3', '83#..'])
})

test('cost brushes set, add once a stroke, subtract and fall off, and the other tools paint cost too', async ({
  start,
}) => {
  const app = await start({ open: drawLevel(blankRows(9, 7)) })
  const { editor } = app
  await editor.button('danger').click()
  await editor.type('Value', 100)
  await editor.drag([0, 0], [3, 0])
  await editor.choose('Mode', 'Add')
  await editor.type('Value', 30)
  await editor.drag([2, 0], [5, 0], [2, 0])
  await editor.choose('Mode', 'Subtract')
  await editor.press('u')
  await editor.drag([0, 0], [0, 1])
  await editor.press('e')
  await editor.click([5, 0])
  await editor.press('b')
  await editor.choose('Mode', 'Soft edge')
  await editor.type('Value', 200)
  await editor.type('Size', 5)
  await editor.click([4, 4])
  const level = await app.saved()
  const danger = [...level.grids.get('danger')!]
  expect(danger.slice(0, 7)).toEqual([70, 100, 130, 130, 30, 0, 0])
  expect(danger.slice(4 * 9 + 1, 4 * 9 + 8)).toEqual([0, 26, 141, 200, 141, 26, 0])
  expect(rowsOf(level)).toEqual(blankRows(9, 7))
})

test('layers are added, renamed, reordered, hidden and locked, and none of the view is saved in the level', async ({
  start,
}) => {
  const app = await start({ open: drawLevel(blankRows(6, 4)) })
  const { editor } = app
  const stone = await editor.colorAt([1, 1])
  await editor.button('New Cost Layer').click()
  await editor.type('Name', 'noise')
  await editor.inspector.getByLabel('Colour').fill('#ff0000')
  await editor.button('Move up').click()
  await editor.type('cautious', -50)
  await editor.click([1, 1])
  await editor.hover([4, 3])
  const level = await app.saved()
  const noise = [...level.layers.values()].find(({ name }) => name === 'noise')!
  expect(noise).toMatchObject({ color: '#ff0000', order: 1 })
  expect(level.profiles.get('cautious')!.layerWeights[noise.id]).toBe(-50)
  const faint = await editor.colorAt([1, 1])
  await editor.page.getByRole('slider', { name: 'Opacity' }).press('End')
  await expect.poll(async () => (await editor.colorAt([1, 1]))[0]).toBeGreaterThan(faint[0])
  await editor.button('Lock noise').click()
  await editor.click([2, 2])
  await expect(editor.page.getByText('“noise” is locked or hidden')).toBeVisible()
  await editor.button('Hide noise').click()
  await expect.poll(() => editor.colorAt([1, 1])).toEqual(stone)
  await expect(editor.page.getByRole('img', { name: 'Unsaved changes' })).toBeHidden()
  await app.electron.close()
  const again = await start({ open: app.file, profile: app.profile })
  await expect(again.editor.button('Lock noise')).toHaveAttribute('aria-pressed', 'true')
})

test('a stroke leaves the map just as a whole redrawing does', async ({ start }) => {
  const { editor } = await start({ open: 'examples/foundry.picket.json' })
  const pixels = () =>
    editor.page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
      return document.querySelector('.canvas canvas').toDataURL()
    })
  await editor.press('b')
  const before = await pixels()
  await editor.dragThrough([4, 4], [9, 6], [9, 9])
  const during = await pixels()
  await editor.page.mouse.up()
  await editor.press('Mod+g')
  expect([before, await pixels()].includes(during)).toBe(false)
  await editor.press('Mod+g')
  expect(during === (await pixels())).toBe(true)
})
