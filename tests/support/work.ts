import { wallsOf } from './files'
import { join } from 'node:path'
import { RecoveryFolder } from '../../electron/files/recovery'
import { expect, type App } from './app'
import type { Editor } from './editor'

export const unsavedMark = ({ page }: Editor) => page.getByRole('img', { name: 'Unsaved changes' })
export const notice = ({ page }: Editor, text: string | RegExp) => page.locator('.notice', { hasText: text })

export async function paintWall(editor: Editor, cell: [x: number, y: number]) {
  await editor.press('b')
  await editor.click(cell)
  await expect(unsavedMark(editor)).toBeVisible()
}

/** Waits for a notice, and clears it out of the way. */
export async function expectNotice(editor: Editor, text: string | RegExp) {
  await notice(editor, text).getByRole('button').click()
}

/** The walls of each recovery copy. */
export function recoveredWalls({ profile }: App) {
  const folder = new RecoveryFolder(join(profile, 'recovery'))
  return folder.list().flatMap(({ id }) => {
    try {
      return [wallsOf(folder.read(id).level)]
    } catch {
      // The app removed it between the listing and the reading.
      return []
    }
  })
}

/** Drops files on the window, as the system's file manager does. */
export async function drop({ page }: Editor, ...files: string[]) {
  const session = await page.context().newCDPSession(page)
  const send = (type: 'dragEnter' | 'dragOver' | 'drop') =>
    session.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data: { items: [], files, dragOperationsMask: 1 } })
  await page.evaluate(() => {
    globalThis.hasDrop = false
    window.addEventListener('drop', () => (globalThis.hasDrop = true), { once: true })
  })
  // Chromium may discard a drag that comes before the page's first frame, or a drop before the page has accepted the drag.
  await expect
    .poll(async () => {
      if (await page.evaluate(() => globalThis.hasDrop)) return true
      for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
        await send(type)
        await page.evaluate(() => new Promise(requestAnimationFrame))
      }
      return page.evaluate(() => globalThis.hasDrop)
    })
    .toBe(true)
}

/** Does what is given, and answers the questions that it brings with these buttons. */
export async function answering(app: App, labels: string[], action: () => unknown) {
  const before = (await app.questions()).length
  for (const label of labels) await app.willAnswer(label)
  await action()
  await expect.poll(async () => (await app.questions()).length).toBe(before + labels.length)
}
