import { encode } from 'fast-png'
import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from '../support/app'
import { blankRows, drawLevel } from '../support/levels'
import { IS_MAC } from '../support/system'

const COURTYARD = 'examples/courtyard.picket.json'

test('the first launch opens the example and sets it going', async ({ start }) => {
  const { editor } = await start({ isFirstLaunch: true, args: ['--lang=en-US'] })
  await expect(editor.page.getByRole('heading', { name: 'courtyard' })).toBeVisible()
  await expect(editor.page.getByRole('timer')).toHaveText(/^\d/)
})

test('the view zooms at the pointer, pans with Space, the middle button, a trackpad and the minimap, and fits', async ({
  start,
}) => {
  const { editor } = await start({ open: COURTYARD })
  const { mouse, keyboard } = editor.page
  const fitted = await editor.view()
  const pixel = (await editor.pixelOf([10, 8])).map(Math.round) as [number, number]
  await mouse.move(...pixel)
  await keyboard.down('Control')
  await mouse.wheel(0, -70)
  await keyboard.up('Control')
  await expect.poll(async () => (await editor.view()).scale).toBeGreaterThan(fitted.scale)
  for (const [axis, value] of (await editor.pixelOf([10, 8])).entries())
    expect(Math.abs(value - pixel[axis])).toBeLessThan(1.5)

  const expectPan = async (dx: number, pan: () => Promise<void>) => {
    const { x } = await editor.view()
    await pan()
    await expect.poll(async () => Math.round((await editor.view()).x - x)).toBe(dx)
  }
  const drag = async (button: 'left' | 'middle') => {
    await mouse.move(600, 400)
    await mouse.down({ button })
    await mouse.move(640, 400)
    await mouse.up({ button })
  }
  await expectPan(-30, () => mouse.wheel(30, 5))
  await expectPan(40, () => drag('middle'))
  await keyboard.down('Space')
  await expectPan(40, () => drag('left'))
  await keyboard.up('Space')
  const panned = await editor.view()
  await editor.page.getByRole('img', { name: 'Minimap' }).click({ position: { x: 140, y: 90 } })
  expect((await editor.view()).x).toBeLessThan(panned.x)
  await editor.press('0')
  expect(await editor.view()).toEqual(fitted)
  await expect(editor.page.getByRole('timer'), 'Space held for a pan does not play').toHaveText('At rest')
})

test('the canvas has a pixel for each pixel of a dense screen', async ({ start }) => {
  const { editor } = await start({ open: COURTYARD, args: ['--force-device-scale-factor=2'] })
  await editor.view()
  expect(
    await editor.canvas
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth),
  ).toBe(2)
})

test('typing in a field never triggers a shortcut, input methods included', async ({ start }) => {
  const app = await start({ open: COURTYARD })
  const { editor } = app
  await editor.type('Name', 'bef 123 xyz', 'Backspace')
  const session = await editor.page.context().newCDPSession(editor.page)
  await session.send('Input.imeSetComposition', { text: 'ting', selectionStart: 4, selectionEnd: 4 })
  await session.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    code: 'Enter',
    windowsVirtualKeyCode: 229,
  })
  await expect(editor.field('Name')).toBeFocused()
  await session.send('Input.insertText', { text: '庭院' })
  await expect(editor.button('Select')).toHaveAttribute('aria-pressed', 'true')
  await expect(editor.page.getByRole('timer')).toHaveText('At rest')
  const copy = join(app.profile, 'copy.picket.json')
  await app.willPick(copy)
  await editor.press('Mod+Shift+s')
  await expect(editor.page.getByRole('heading', { name: 'copy' })).toBeVisible()
  expect(JSON.parse(readFileSync(copy, 'utf8')).settings.name, 'a save takes in what was being typed').toBe(
    'bef 123 xy庭院',
  )
})

test('the language, the theme and the panels are switched, and remembered', async ({ start }) => {
  const app = await start({ open: COURTYARD })
  const sidebarWidth = async ({ page }) => Math.round((await page.locator('.sidebar').boundingBox()).width)
  const { x, y } = (await app.editor.page.getByRole('separator', { name: 'Sidebar' }).boundingBox())!
  await app.editor.page.mouse.move(x, y + 200)
  await app.editor.page.mouse.down()
  await app.editor.page.mouse.move(x + 60, y + 200, { steps: 4 })
  await app.editor.page.mouse.up()
  const width = await sidebarWidth(app.editor)
  expect(width).toBeGreaterThan(270)
  await app.editor.press('6', 'Mod+k')
  await app.editor.page.keyboard.type('light theme')
  await expect(app.editor.page.getByRole('menuitem')).toHaveAttribute('data-focused', 'true')
  await app.editor.press('Enter')
  await app.editor.command('简体中文')
  await expect(app.editor.button('画笔')).toBeVisible()
  const firstMenu = () => globalThis.menus.at(-1).items.find(({ role }) => role !== 'appmenu').label
  await expect.poll(() => app.electron.evaluate(firstMenu)).toBe('文件')
  await app.electron.close()

  const { editor } = await start({ open: COURTYARD, profile: app.profile })
  await expect(editor.page.getByText('没有问题。')).toBeVisible()
  await expect(editor.page.locator('html')).toHaveAttribute('data-theme', 'light')
  expect(await sidebarWidth(editor)).toBe(width)
})

test('the language follows the system, and a new level is named in it', async ({ start }) => {
  const { editor } = await start({ preferences: { language: 'system' }, args: ['--lang=zh-CN'] })
  await editor.button('新建关卡…').click()
  await editor.button('创建').click()
  await expect(editor.button('泥地')).toBeVisible()
})

test('every control has a name, and the panels work from the keyboard', async ({ start }) => {
  const { editor } = await start({ open: COURTYARD, size: [1280, 720] })
  const unnamed = async () =>
    (await editor.page.locator('body').ariaSnapshot()).match(
      /- (button|textbox|combobox|slider|checkbox|tab|radio)\b(?! ").*/g,
    )
  await editor.outcome.getByRole('button').first().click()
  for (const key of '123456') {
    await editor.press(key)
    expect(await unnamed(), `dock tab ${key}`).toBeNull()
  }
  await editor.page.getByRole('tab', { name: 'Paint' }).focus()
  await editor.press('Tab', 'Tab', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Space')
  await expect(editor.field('Name')).toHaveValue('mud')
  await expect(editor.page.getByRole('timer')).toHaveText('At rest')
  await editor.press('F1')
  await expect(editor.page.getByRole('dialog')).toContainText(IS_MAC ? 'Duplicate⌘D' : 'DuplicateCtrl+D')
})

test('a reference image lies under the map, and is saved by its relative path', async ({ start }) => {
  const app = await start({ open: drawLevel(blankRows(4, 4)) })
  const { editor } = app
  const image = join(dirname(app.file), '草图 1.png')
  writeFileSync(
    image,
    encode({ width: 8, height: 8, channels: 3, data: new Uint8Array(192).map((_, index) => (index % 3 ? 0 : 255)) }),
  )
  await app.willPick(image)
  await editor.button('Choose Reference Image…').click()
  await editor.type('Opacity', 100)
  await editor.type('Pixels a cell', 4)
  await expect.poll(() => editor.colorAt([1, 1])).toEqual([255, 0, 0])
  expect(await editor.colorAt([3, 3])).not.toEqual([255, 0, 0])
  expect((await app.saved()).settings.reference).toMatchObject({ path: '草图 1.png', pixelsPerCell: 4 })
})
