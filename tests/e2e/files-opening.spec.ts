import { edit } from '@shared/edit/draft'
import { writeLevel } from '@shared/model/file/write'
import { newLevel } from '@shared/model/new-level'
import { execFile } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, test, type App } from '../support/app'
import { scratchFolder } from '../support/cli'
import { levelFile, wallsIn, yard } from '../support/files'
import { linkTo } from '../support/system'
import { drop, expectNotice, paintWall } from '../support/work'

const titlesOf = async (app: App) => (await app.titles()).map((title) => title.replace(' – Picket', '')).sort()

test('a file that cannot be opened gets a message, and neither it nor the open level changes', async ({ start }) => {
  const app = await start({ open: yard() })
  await paintWall(app.editor, [2, 1])
  const text = writeLevel(yard())
  const cases: [name: string, content: string | Buffer, message: string][] = [
    ['merge.picket.json', text.replace('\n', '\n<<<<<<< HEAD\n'), 'Line 2 is a git conflict marker'],
    [
      'newer.picket.json',
      text.replace(/"formatVersion": \d+/, '"formatVersion": 99'),
      'version 99, from a newer Picket',
    ],
    ['cut.picket.json', text.slice(0, 500), 'is not valid JSON'],
    ['empty.picket.json', '', 'The file is empty'],
    ['package.json', '{ "name": "game" }', 'This is not a Picket level'],
    ['photo.jpg', Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0x00, 0x10, 0x4a]), 'is not UTF-8'],
    ['<img src=x onerror=alert(1)>.json', '[]', 'This is not a Picket level'],
  ]
  for (const [name, content, message] of cases) {
    const path = join(scratchFolder(), name)
    writeFileSync(path, content)
    await app.willPick(path)
    await app.editor.press('Mod+o')
    await expect(app.editor.page.getByRole('alert')).toContainText(name)
    await expectNotice(app.editor, message)
    expect(readFileSync(path)).toEqual(Buffer.from(content))
  }
  expect(await titlesOf(app)).toEqual(['level.picket.json •'])
  await app.saved()
  expect(wallsIn(app.file)).toEqual(['2,1'])
})

test('a dropped file and one from a second instance open, each level in one window', async ({ start }) => {
  const app = await start()
  const first = levelFile(yard(), '庭院 一.picket.json')
  const second = levelFile(yard(), '庭院 二.picket.json')
  const alias = linkTo(first)
  const startAgain = (...files: string[]) =>
    promisify(execFile)(
      process.env.ELECTRON_EXEC_PATH!,
      [resolve('.'), `--user-data-dir=${app.profile}`, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...files],
      { cwd: dirname(second), timeout: 30_000, killSignal: 'SIGKILL' },
    )

  await drop(app.editor, first)
  await expect.poll(() => titlesOf(app)).toEqual(['庭院 一.picket.json'])
  const other = await app.nextWindow(() => startAgain(pathToFileURL(first).href, alias, basename(second)))
  expect(await titlesOf(app)).toEqual(['庭院 一.picket.json', '庭院 二.picket.json'])
  await expect(app.editor.page.getByRole('alert')).toHaveCount(0)

  await app.willPick(alias)
  await other.press('Mod+Shift+s')
  await expectNotice(other, 'is open in another window')
})

test('a large level is read in a thread, with progress, and is then edited and reloaded like any other', async ({
  start,
}) => {
  const walled = (x: number) =>
    edit(newLevel({ width: 640, height: 640 }), (draft) => draft.paint('terrain', (set) => set(x, 320, 35))).level
  const path = levelFile(walled(300))
  const app = await start()
  const { page } = app.editor
  const cut = join(scratchFolder(), 'cut.picket.json')
  writeFileSync(cut, readFileSync(path).subarray(0, -9))
  await app.willPick(cut)
  await app.editor.press('Mod+o')
  await expectNotice(app.editor, 'is not valid JSON')

  await page.evaluate(() => {
    const note = () => (globalThis.progress ??= document.querySelector('label:has(progress)')?.textContent)
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true })
  })
  await app.willPick(path)
  await app.editor.press('Mod+o')
  await page.locator('.canvas[data-view]').waitFor()
  expect(await page.evaluate(() => globalThis.progress)).toBe(`Opening ${basename(path)}…`)
  await expect(page.getByRole('progressbar')).toBeHidden()

  writeFileSync(path, writeLevel(walled(310)))
  await expect(page.getByText('changed on disk and was reloaded')).toBeVisible()
  // Flipping takes the window's own cells, which the save then shows.
  await app.editor.press('Mod+a')
  await app.editor.command('Flip Horizontally')
  await app.saved(path)
  expect(wallsIn(path)).toEqual(['329,320'])
})
