import { writeLevel } from '@shared/model/file/write'
import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { scratchFolder } from '../support/cli'
import { wallsIn, yard } from '../support/files'
import { answering, expectNotice, notice, paintWall, recoveredWalls, unsavedMark } from '../support/work'

test('after kill -9 in mid-stroke the next start offers the work back, and knows that its file has moved on', async ({
  start,
}) => {
  let app = await start({ open: yard() })
  const { file, profile } = app
  await app.editor.press('b')
  await app.editor.dragThrough([2, 1], [4, 1])
  await expect.poll(() => recoveredWalls(app)).toEqual([['2,1', '3,1', '4,1']])
  await app.kill()
  expect(wallsIn(file)).toEqual([])
  writeFileSync(file, writeLevel(yard([9, 6])))

  app = await start({ profile, open: file })
  const offer = app.editor.page.getByRole('dialog')
  await expect(offer).toContainText(file)
  await answering(app, ['Keep My Edits'], () => offer.getByRole('button', { name: 'Restore' }).click())
  await expect(offer).toBeHidden()
  expect(await app.titles()).toEqual(['level.picket.json • – Picket'])
  await answering(app, ['Overwrite'], () => app.saved(file))
  expect(wallsIn(file)).toEqual(['2,1', '3,1', '4,1'])
  expect(recoveredWalls(app)).toEqual([])
})

test('an untitled level is offered at every start until it is restored', async ({ start }) => {
  let app = await start()
  const { profile } = app
  await app.editor.button('New Level…').click()
  await app.editor.type('Name', '未完成')
  await app.editor.canvas.waitFor()
  await paintWall(app.editor, [2, 1])
  await expect.poll(() => recoveredWalls(app)).toEqual([['2,1']])
  await app.kill()

  app = await start({ profile })
  await expect(app.editor.page.getByRole('dialog')).toContainText('never saved')
  await app.electron.close()

  app = await start({ profile })
  await app.editor.page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click()
  await expect(app.editor.page.getByRole('heading', { name: '未完成' })).toBeVisible()
  await expect(unsavedMark(app.editor)).toBeVisible()
  await app.willPick(app.file)
  await app.saved()
  expect(wallsIn(app.file)).toEqual(['2,1'])
})

test('a profile from the first release is read, and its recovery copy can be discarded', async ({ start }) => {
  const profile = scratchFolder()
  cpSync('tests/fixtures/profile/version-1', profile, { recursive: true })
  cpSync(join(profile, 'recovery/draft.recovery'), join(profile, 'recovery/second.recovery'))
  const app = await start({ profile })
  await expect(app.editor.page.locator('html')).toHaveAttribute('data-theme', 'light')
  await app.editor.page.getByRole('dialog').getByRole('button', { name: '丢弃' }).first().click()
  await app.editor.page.getByRole('dialog').getByRole('button', { name: '永久丢弃' }).click()
  await expect.poll(() => recoveredWalls(app)).toHaveLength(1)
})

test('a worker that dies is replaced, and a window that dies comes back with the work', async ({ start }) => {
  const app = await start({ open: yard() })
  const { editor } = app
  const lap = editor.page.getByRole('status', { name: 'Lap' })
  // The worker is ended in place of being told of the next edit.
  await app.electron.evaluate(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker
    const { postMessage } = prototype
    prototype.postMessage = function (message) {
      if (message.type !== 'revision') return postMessage.call(this, message)
      prototype.postMessage = postMessage
      void this.terminate()
    }
  })
  await paintWall(editor, [5, 4])
  await expectNotice(editor, 'The preview stopped')
  await editor.press('r')
  await editor.click([1, 4])
  await expect(lap).toContainText('cost 196')
  await editor.press('Space')
  await expect(editor.page.getByRole('timer')).toHaveText(/[1-9]/)
  await expect(notice(editor, /./)).toHaveCount(0)

  // Playwright cannot follow a page through a crash, so from here the window is reached through the main process.
  const pid = await app.electron.evaluate(({ webContents }) => webContents.getAllWebContents()[0].getOSProcessId())
  await app.electron.evaluate(({ webContents }, dying) => {
    const back = new Promise<void>((done) => webContents.getAllWebContents()[0].once('did-finish-load', done))
    process.kill(dying, 'SIGKILL')
    return back
  }, pid)
  const inPage = (script: string) =>
    app.electron.evaluate(({ webContents }, code) => webContents.getAllWebContents()[0].executeJavaScript(code), script)
  await expect.poll(() => inPage('document.body.innerText')).toContain('The window crashed and was restored')
  expect(await inPage('document.querySelector("[aria-label=\'Unsaved changes\']") !== null')).toBe(true)
  await app.menu('play')
  await expect.poll(() => inPage('document.querySelector("[role=timer]").innerText')).toMatch(/[1-9]/)
  await app.menu('save')
  await expect.poll(() => wallsIn(app.file)).toEqual(['5,4'])
})
