import { join } from 'node:path'
import { expect, test, type App } from '../support/app'
import { scratchFolder } from '../support/cli'
import { wallsOf, yard } from '../support/files'
import { notice, paintWall } from '../support/work'

/** Has the main process build its menus as for macOS, and keeps the one that it would put in the menu bar. */
async function asOnMac(app: App) {
  await app.electron.evaluate(({ Menu }) => {
    Object.defineProperty(process, 'platform', { value: 'darwin' })
    Menu.setApplicationMenu = (menu) => void (globalThis.menuBar = menu)
  })
  // A panel that comes and goes has the menu built again.
  await expect.poll(() => app.electron.evaluate(() => globalThis.menus.length)).toBeGreaterThan(0)
  await windowEvents(app, 'sheet-begin', 'sheet-end')
  return app
}

const windowEvents = ({ electron }: App, ...names: string[]) =>
  electron.evaluate(
    ({ BrowserWindow }, all) => all.forEach((name) => BrowserWindow.getAllWindows()[0].emit(name)),
    names,
  )

/** Each item of a menu in the bar that can be chosen, by its role or else by its command. */
const offeredIn = ({ electron }: App, title: string): Promise<string[]> =>
  electron.evaluate((_, label) => {
    const { items } = globalThis.menuBar.items.find((menu) => menu.label === label).submenu
    return items.flatMap(({ role, id, enabled }) => (role ? [`role:${role}`] : id && enabled ? [id] : []))
  }, title)

const choose = ({ electron }: App, id: string, triggeredByAccelerator = false) =>
  electron.evaluate((_, [command, event]) => globalThis.menuBar.getMenuItemById(command).click(event), [
    id,
    { triggeredByAccelerator },
  ] as const)

const ROLES = ['role:undo', 'role:redo', 'role:cut', 'role:copy', 'role:paste', 'role:selectall']

test('with its last window closed, the menu still starts a level and opens a recent one or an example', async ({
  start,
}) => {
  const app = await asOnMac(await start({ open: yard() }))
  const closeThenChoose = async (id: string) => {
    await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
    await expect.poll(() => app.titles()).toEqual([])
    expect(await offeredIn(app, 'File')).toEqual(['new', 'open'])
    return app.nextWindow(() => choose(app, id))
  }
  const { page } = await closeThenChoose('new')
  await expect(page.getByRole('dialog', { name: /New level/i })).toBeVisible()
  await closeThenChoose(`recent:${app.file}`)
  await expect.poll(() => app.titles()).toEqual(['level.picket.json – Picket'])
  await expect.poll(() => offeredIn(app, 'File')).toContain('save')
  await closeThenChoose('example:courtyard')
  await expect.poll(() => app.titles()).toEqual(['courtyard – Picket'])
})

test('the menu leaves the level alone while a panel covers its window, or the window is minimized', async ({
  start,
}) => {
  const app = await asOnMac(await start({ open: yard() }))
  for (const [away, back] of [
    ['sheet-begin', 'sheet-end'],
    ['minimize', 'focus'],
  ]) {
    await windowEvents(app, away)
    expect(await offeredIn(app, 'Edit')).toEqual(ROLES)
    expect(await offeredIn(app, 'File')).not.toContain('save')
    await windowEvents(app, back)
    expect(await offeredIn(app, 'Edit')).toEqual(['paste', 'selectAll', 'findNode'])
  }
})

/** Calls reach the page in order, so once a later notice shows, the key has been dealt with. */
async function pressShortcut(app: App, id: string) {
  await choose(app, id, true)
  const missing = join(scratchFolder(), 'missing.picket.json')
  await app.electron.evaluate(({ app }, path) => app.emit('open-file', { preventDefault() {} }, path), missing)
  await notice(app.editor, missing).waitFor()
}

test('behind a dialog the menu edits no level, and still edits the dialog’s text', async ({ start }) => {
  const app = await asOnMac(await start({ open: yard() }))
  const { editor } = app
  await paintWall(editor, [2, 1])
  await editor.press('F1')
  await expect.poll(() => offeredIn(app, 'Edit')).toEqual([])
  // The menu follows the page after a moment, so a key can still get through.
  await choose(app, 'undo')
  await pressShortcut(app, 'undo')

  await editor.press('Escape', 'Mod+k')
  const search = editor.page.getByRole('dialog').getByRole('textbox')
  await expect(search).toBeFocused()
  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('zoom'))
  await choose(app, 'paste', true)
  await expect(search).toHaveValue('zoom')
  await choose(app, 'undo', true)
  await expect(search).toHaveValue('')
  await editor.press('Escape')
  await expect(editor.page.getByRole('dialog')).toBeHidden()
  expect(wallsOf(await app.saved())).toEqual(['2,1'])
})

test('a menu shortcut is refused in a field and under a context menu, where a click on its item works', async ({
  start,
}) => {
  const app = await asOnMac(await start({ open: yard() }))
  const { editor } = app
  const routes = editor.page.locator('.entry', { hasText: 'Round' })
  await editor.page.getByRole('tab', { name: 'Objects' }).click()
  await routes.click({ button: 'right' })
  await expect(editor.page.getByRole('menu')).toBeVisible()
  await pressShortcut(app, 'duplicate')
  await editor.press('Escape')
  await expect(routes).toHaveCount(1)

  await routes.click()
  await editor.field('Name').click()
  await pressShortcut(app, 'duplicate')
  await expect(routes).toHaveCount(1)

  await editor.field('Name').click()
  await choose(app, 'duplicate')
  await expect(routes).toHaveCount(2)
})
