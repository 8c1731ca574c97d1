import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test'
import { writeLevel } from '@shared/model/file/write'
import type { Level } from '@shared/model/level'
import { once } from 'node:events'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { openLevel } from '../../electron/files/open-level'
import { scratchFolder } from './cli'
import { test as base } from './display'
import { Editor } from './editor'

export interface LaunchOptions {
  /** A level to write to a file and open, or the path of a file to open. */
  open?: Level | string
  /** The folder of settings and recovery copies, to start again as the same user. */
  profile?: string
  size?: [width: number, height: number]
  preferences?: object
  /** Leaves the profile empty, as at the very first start. */
  isFirstLaunch?: boolean
  args?: string[]
  /** A packaged app, in place of the checkout. */
  executablePath?: string
  /** Another checkout, which has been built. */
  checkout?: string
}

/** The real app. Only the system's own dialogs are stood in for, as no test can click in those. */
export class App {
  readonly errors: string[] = []
  editor!: Editor

  constructor(
    readonly electron: ElectronApplication,
    readonly profile: string,
    readonly file: string,
    /** Of Electron itself: on Windows, the child is a shell that started it. */
    readonly pid: number,
    readonly child = electron.process(),
  ) {}

  async attach(page: Page) {
    page.setDefaultTimeout(20_000)
    // The display's own pointer rests over the window, and would send moves of its own.
    await this.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().forEach((window) => window.setIgnoreMouseEvents(true)),
    )
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    page.on('console', (entry) => entry.type() === 'error' && this.errors.push(entry.text()))
    await page.locator('.canvas[data-view], .welcome').waitFor()
    await page.evaluate('globalThis.__name = (value) => value; undefined')
    return new Editor(page)
  }

  /** Does something that opens another window, and gives that window. */
  async nextWindow(action: () => Promise<unknown>) {
    const [page] = await Promise.all([this.electron.waitForEvent('window'), action()])
    return this.attach(page)
  }

  /** The next file dialog picks this path, or these. */
  willPick(path: string | string[]) {
    return this.electron.evaluate((_, next) => void globalThis.picks.push(next), path)
  }

  /** The next question is answered with the button of this label. */
  willAnswer(label: string) {
    return this.electron.evaluate((_, next) => void globalThis.answers.push(next), label)
  }

  questions(): Promise<string[]> {
    return this.electron.evaluate(() => globalThis.questions)
  }

  /** The smaller text of the last question. */
  lastDetail(): Promise<string> {
    return this.electron.evaluate(() => globalThis.details.at(-1))
  }

  /** The path that the last file dialog started from. */
  lastSuggestion(): Promise<string> {
    return this.electron.evaluate(() => globalThis.suggestions.at(-1))
  }

  titles() {
    return this.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((window) => window.getTitle()),
    )
  }

  /** Clicks an item of the native menu of the first window. */
  async menu(id: string) {
    const click = () =>
      this.electron.evaluate((_, command) => {
        const item = globalThis.menus.findLast((menu) => menu.getMenuItemById(command))?.getMenuItemById(command)
        if (item?.enabled) item.click({})
        return item?.enabled
      }, id)
    await expect.poll(click).toBe(true)
  }

  /** Saves with the keyboard, and reads back what was written. */
  async saved(path = this.file) {
    await this.editor.page.keyboard.press('ControlOrMeta+s')
    await expect(this.editor.page.getByRole('img', { name: 'Unsaved changes' })).toBeHidden()
    return openLevel(path).level
  }

  /** Ends the process as a crash or a power cut would. */
  async kill() {
    const { child } = this
    if (child.exitCode !== null || child.signalCode !== null) return
    const ended = once(child, 'exit')
    process.kill(this.pid, 'SIGKILL')
    await ended
  }
}

function standInForDialogs({ BrowserWindow, dialog, Menu }) {
  Object.assign(globalThis, {
    picks: [],
    answers: [],
    questions: [],
    details: [],
    suggestions: [],
    menus: globalThis.menus ?? [],
  })
  const pick = async (_, { defaultPath }) => {
    globalThis.suggestions.push(defaultPath)
    const path = globalThis.picks.shift()
    return { canceled: !path, filePath: path, filePaths: [path].flat() }
  }
  dialog.showOpenDialog = dialog.showSaveDialog = pick
  dialog.showMessageBox = async (_, { message, detail, buttons, cancelId }) => {
    globalThis.details.push(detail)
    globalThis.questions.push(message)
    const answer = globalThis.answers.shift()
    return { response: answer ? buttons.indexOf(answer) : cancelId }
  }
  // A submenu is built before the menu that holds it, so the last is always a whole menu bar.
  const { buildFromTemplate } = Menu
  Menu.buildFromTemplate = (template) => {
    const menu = buildFromTemplate(template)
    // To keep them all would be a leak, which the random user would blame on the app.
    globalThis.menus = [...globalThis.menus.slice(-40), menu]
    return menu
  }
  // A window may have had its menu already. A panel that comes and goes has it built again.
  for (const window of BrowserWindow.getAllWindows())
    for (const event of ['sheet-begin', 'sheet-end']) window.emit(event)
}

export async function launch({
  open,
  profile = scratchFolder(),
  size = [1440, 900],
  preferences,
  isFirstLaunch,
  args = [],
  executablePath,
  checkout = '.',
}: LaunchOptions = {}) {
  const settings = join(profile, 'settings.json')
  mkdirSync(profile, { recursive: true })
  if (!isFirstLaunch && !existsSync(settings)) {
    writeFileSync(
      settings,
      JSON.stringify({
        window: { width: size[0], height: size[1] },
        preferences: { language: 'en', theme: 'dark', ...preferences },
      }),
    )
  }
  const file = typeof open === 'string' ? resolve(open) : join(scratchFolder(), 'level.picket.json')
  if (typeof open === 'object') writeFileSync(file, writeLevel(open))
  const electron = await _electron.launch({
    executablePath: executablePath ?? process.env.ELECTRON_EXEC_PATH,
    colorScheme: null,
    args: [
      ...(executablePath ? [] : [resolve(checkout)]),
      `--user-data-dir=${profile}`,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...args,
      ...(open ? [file] : []),
    ],
  })
  const app = new App(electron, profile, file, await electron.evaluate(() => process.pid))
  // Under tsx, as in the benchmarks, functions that are sent to the app call this helper of its compiler.
  await electron.evaluate('globalThis.__name = (value) => value; undefined')
  await electron.evaluate(standInForDialogs)
  app.editor = await app.attach(await electron.firstWindow())
  return app
}

/** `start` launches the app. Each app is ended after the test, which fails if a page threw or logged an error. */
export const test = base.extend<{ start: typeof launch }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  start: async ({}, use) => {
    const apps: App[] = []
    await use(async (options) => apps[apps.push(await launch(options)) - 1])
    for (const app of apps) await app.kill()
    expect(apps.flatMap((app) => app.errors)).toEqual([])
  },
})
export { expect }
