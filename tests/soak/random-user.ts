// npm run test:soak -- [MINUTES] [SEED]. A seeded random user clicks, drags and types in the real window.
import type { Page } from '@playwright/test'
import { MOST_BYTES } from '@shared/edit/history'
import { writeLevel } from '@shared/model/file/write'
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { launch } from '../support/app'
import type { Editor } from '../support/editor'
import { dice } from '../support/navigation-levels'
import { ACTIONS } from './actions'
import { answerDialogs, gameFolder } from './game-folder'

const [minutes = 10, seed = 1] = process.argv.slice(2).map(Number)
const roll = dice(seed)

/** A run of ten minutes must come to each. Some are told by their heading. */
const PLACES: Record<string, [selector: string, text?: string]> = {
  outline: ['.tree-outline'],
  graph: ['.tree-graph'],
  why: ['.why'],
  log: ['.log'],
  objectives: ['.objectives'],
  project: ['.level-cards'],
  prop: ['.inspector h2', '^Prop$'],
  lamp: ['.inspector h2', '^Lamp$'],
  type: ['.inspector h2', ' type$'],
  import: ['.import'],
  doubts: ['.import-choices'],
  review: ['.modal h2', 'review page'],
}
/** How many actions a window gets that the user has opened, before it is closed again. */
const VISIT = 50

const game = gameFolder()
const app = await launch({ open: game.level })
await answerDialogs(app, game)
const faults: string[] = []
const visits = Object.fromEntries([...Object.keys(PLACES), 'otherWindow'].map((name) => [name, 0]))
let actions = 0
app.child.stderr?.on('data', (text) => /^\w*Error\b/m.test(String(text)) && faults.push(String(text)))

// A window that hangs throws nothing, and some of Playwright's calls would wait for it for ever.
let doing = 'starting'
const watchdog = setTimeout(() => {
  console.error(`Nothing has answered for two minutes, at action ${actions + 1}: ${doing}`)
  void app.kill()
}, 120_000).unref()

function begin(what: string) {
  doing = what
  watchdog.refresh()
}

async function act(editor: Editor) {
  const action = roll.of(ACTIONS)
  begin(action.name)
  await action(editor, roll)
  actions++
  const { shown, notices } = await editor.page.evaluate((places) => {
    const textsOf = (selector: string) => Array.from(document.querySelectorAll(selector), (each) => each.textContent)
    const isShown = ([selector, text = '']: (typeof places)[string]) =>
      textsOf(selector).some((each) => new RegExp(text).test(each))
    return { shown: Object.keys(places).filter((name) => isShown(places[name])), notices: textsOf('.notice') }
  }, PLACES)
  for (const name of shown) visits[name]++
  faults.push(...app.errors.splice(0), ...notices.filter((text) => /went wrong|was restarted|crashed/.test(text)))
  assert.deepEqual(faults, [], `after ${actions} actions`)
}

const otherWindow = () => app.electron.windows().find((page) => page !== app.editor.page)

async function closeOtherWindows() {
  begin('closing windows')
  // The question about unsaved work is not always answered in a way that closes one, so it is asked again.
  for (let page = otherWindow(); page; page = otherWindow()) {
    await app.electron.evaluate(({ BrowserWindow }) => {
      const [, ...later] = BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id)
      setImmediate(() => later.forEach((window) => window.isDestroyed() || window.close()))
    })
    if (!page.isClosed()) await page.waitForEvent('close', { timeout: 2000 }).catch(() => {})
  }
}

async function visit(page: Page) {
  const editor = await app.attach(page)
  await editor.canvas.waitFor()
  for (let turn = 0; turn < VISIT; turn++) await act(editor)
  visits.otherWindow += VISIT
  await closeOtherWindows()
}

/** Megabytes held after a collection: by the page, by the main thread's objects, and by the main process as a whole. */
async function heldMegabytes() {
  const session = await app.editor.page.context().newCDPSession(app.editor.page)
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage')
  await session.detach()
  const { rss, heapUsed, external } = await app.electron.evaluate(() => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc')
    process.getBuiltinModule('vm').runInNewContext('gc')()
    return process.memoryUsage()
  })
  const [page, objects, main] = [usedSize + backingStorageSize, heapUsed + external, rss].map((bytes) =>
    Math.round(bytes / 2 ** 20),
  )
  return { page, objects, main }
}

/** A thread that has just done a job holds its memory until it has been idle for a while. */
async function rest() {
  await closeOtherWindows()
  await app.editor.press('Escape', 'Escape', 'Home')
  await app.editor.page.waitForTimeout(minutes < 30 ? 0 : 22_000)
}

const samples: Awaited<ReturnType<typeof heldMegabytes>>[] = []
try {
  for (let tenth = 1; tenth <= 10; tenth++) {
    for (const end = Date.now() + minutes * 6000; Date.now() < end;) {
      const other = otherWindow()
      await (other ? visit(other) : act(app.editor))
    }
    await rest()
    begin('measuring')
    const { page, objects, main } = samples[samples.push(await heldMegabytes()) - 1]
    console.log(`${actions} actions: page ${page} MB, main thread ${objects} MB, main process and workers ${main} MB`)
  }
  console.log('Actions after which each was on show:', visits)
  const missed = Object.keys(visits).filter((name) => visits[name] === 0)
  if (minutes >= 10) assert.deepEqual(missed, [], 'places were never reached')
  for (const part of ['page', 'main'] as const) {
    assert.ok(
      samples.at(-1)![part] - samples[1][part] <= MOST_BYTES / 2 ** 20,
      `${part} grew by more than the undo history may hold`,
    )
  }
  await app.electron.evaluate(({ dialog }) => void (dialog.showMessageBox = async () => ({ response: 0 })))
  const level = await app.saved()
  await app.electron.close()
  const again = await launch({ open: app.file })
  await again.editor.canvas.waitFor()
  assert.equal(writeLevel(level), readFileSync(app.file, 'utf8'))
  assert.deepEqual([...again.errors, ...(await again.editor.page.getByRole('alert').allTextContents())], [])
  await again.kill()
  console.log('No uncaught error, and the level saved and reopened.')
} finally {
  await app.kill()
}
