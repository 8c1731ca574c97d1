import type { Patch } from '@shared/edit/patch'
import type { Grids } from '@shared/model/level'
import { changesBetween } from '@shared/model/project/changes'
import type { ExportTarget } from '@shared/formats/export/target-list'
import { describeError } from '@shared/text/input-error'
import { message, type Message } from '@shared/text/message'
import type { Notice, OpenDocument, Opening, Revision, Snapshot } from '@shared/protocol/app'
import { app, BrowserWindow, nativeTheme } from 'electron'
import { EventEmitter } from 'node:events'
import { basename, join } from 'node:path'
import { defaultLevelSettings, type LevelSettings } from '../files/settings-file'
import { WorkingCopy, type Origin } from '../files/working-copy'
import { Backoff } from './backoff'
import { BackgroundJobs } from './background-jobs'
import { LiveWorker } from './live-worker'
import { WindowMenu } from './menu'
import { recovery, settings } from './profile'
import { isOwnPage, PAGE_URL } from './security'
import { WindowLink, type Handlers } from './window-link'

/** One window, with the level that it shows, if any, and the threads that work on that level. */
export class EditorWindow {
  readonly window: BrowserWindow
  readonly menu: WindowMenu
  readonly jobs = new BackgroundJobs((name, share) => void this.page?.jobProgress(name, share))
  /**
   * `opened`: the window has another level. `reloaded`: it has a newer version of its file. `saved`: its level was
   * written to its file. `revised`: the level was edited. `ready`: a page has been drawn, and knows nothing yet.
   */
  readonly events = new EventEmitter<{ opened: []; reloaded: []; saved: []; revised: [Patch]; ready: [] }>()
  /** Paths that the user picked in a dialog, for the page to use without naming them. */
  readonly picked = new Map<'import' | ExportTarget, string>()
  /** The large levels that are being read for this window, by their paths. */
  readonly openings = new Map<string, Opening>()
  copy: WorkingCopy | undefined
  levelSettings = defaultLevelSettings()
  private readonly live: LiveWorker
  private readonly reloads = new Backoff()
  private link: WindowLink | undefined
  /** Those that the page has been sent ahead of their level. */
  private gridsAhead: Grids['grids'] | undefined
  private latestSending: symbol | undefined
  private isReady = false
  private readonly waiting: (() => void)[] = []

  constructor() {
    this.window = new BrowserWindow({
      ...settings.values.window,
      minWidth: 960,
      minHeight: 600,
      title: 'Picket',
      icon: join(app.getAppPath(), 'out/renderer/icon.png'),
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1e24' : '#f4f5f7',
      webPreferences: {
        preload: join(app.getAppPath(), 'out/preload/index.cjs'),
        contextIsolation: true,
        sandbox: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    })
    this.menu = new WindowMenu(this.window, (id, isShortcut) => void this.page?.runCommand(id, isShortcut))
    this.live = new LiveWorker({
      snapshot: () => this.copy?.snapshot,
      relay: (data) => this.link?.post({ channel: 'live', data }),
      started: () => void this.page?.liveWorkerStarted(),
      died: (cause) => this.notify('warning', message('notice.workerRestarted', { cause })),
    })
    this.window.on('page-title-updated', (event) => event.preventDefault())
    this.window.webContents.on('render-process-gone', () => this.revive())
    // No event can refuse a navigation to about:blank, so it is undone.
    this.window.webContents.on('did-navigate', (_event, url) => isOwnPage(url) || this.revive())
    this.window.on('closed', () => {
      this.disconnect()
      this.live.stop()
      this.jobs.cancelAll()
    })
    this.loadPage()
  }

  get page(): WindowLink['page'] | undefined {
    return this.link?.page
  }

  get document(): OpenDocument | null {
    return this.copy ? { ...this.copy.snapshot, file: this.copy.file, view: this.levelSettings.view } : null
  }

  connect(handlers: Handlers): void {
    this.disconnect()
    this.link = new WindowLink(this.window.webContents, handlers, (data) => this.live.relay(data))
  }

  pageIsReady(): void {
    this.isReady = true
    this.live.resync()
    this.events.emit('ready')
    for (const action of this.waiting.splice(0)) action()
  }

  whenReady(action: () => void): void {
    if (this.isReady) action()
    else this.waiting.push(action)
  }

  raise(): void {
    if (this.window.isMinimized()) this.window.restore()
    this.window.show()
  }

  notify(tone: Notice['tone'], text: Message): void {
    this.whenReady(() => void this.page?.notify({ tone, message: text }))
  }

  /** Runs an action, and shows its failure in the window. */
  async attempt<T>(action: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await action()
    } catch (error) {
      this.notify('error', describeError(error))
      return undefined
    }
  }

  showOpening(path: string, opening: Opening | null): void {
    if (opening) this.openings.set(path, opening)
    else this.openings.delete(path)
    void this.page?.openingsChanged([...this.openings.values()])
  }

  /** In one message, a large level's cells would hold up every window. It never fails: `load` sends what is lacking. */
  async sendGridsAhead({ grids }: Grids, progress: (share: number) => void): Promise<void> {
    if (this.window.isDestroyed()) return
    await new Promise<void>((resolve) => {
      this.whenReady(resolve)
      if (!this.isReady) this.window.once('closed', resolve)
    })
    const { page } = this
    const turn = (this.latestSending = Symbol())
    this.gridsAhead = undefined
    for (const [index, [id, cells]] of [...grids].entries()) {
      progress(index / grids.size)
      await page?.takeGrid(id, cells, index === 0).catch(() => undefined)
      if (page !== this.page || turn !== this.latestSending) return
    }
    this.gridsAhead = grids
  }

  /** Hands the page a level. With `onlyFrom`, it declines unless it is still in that state. */
  load(document: OpenDocument, onlyFrom?: string): Promise<boolean> | undefined {
    const { level } = document
    const isAhead = level.grids === this.gridsAhead
    if (isAhead) this.gridsAhead = undefined
    return this.page?.load(isAhead ? { ...document, level: { ...level, grids: new Map() } } : document, onlyFrom)
  }

  /** Puts a level in the window, in place of one that has no unsaved work. */
  show(origin: Origin): void {
    void this.copy?.close()
    this.jobs.cancelAll()
    this.picked.clear()
    this.copy = new WorkingCopy(origin, recovery, (error) =>
      this.notify('warning', message('notice.recoveryFailed', { cause: describeError(error) })),
    )
    this.levelSettings = settings.values.levels[origin.path ?? ''] ?? defaultLevelSettings()
    // A page that has not connected yet asks for the level itself.
    if (this.document) void this.load(this.document)?.catch(() => undefined)
    this.levelReplaced()
    this.events.emit('opened')
  }

  offerImport(path: string): void {
    this.picked.set('import', path)
    this.whenReady(() => void this.page?.offerImport())
    this.raise()
  }

  revise(revision: Revision): void {
    if (!this.copy?.revise(revision)) return void this.page?.sendSnapshot()
    this.live.revise(revision)
    this.events.emit('revised', revision.patch)
    this.updateTitle()
  }

  resync(snapshot: Snapshot): void {
    const [before, after] = [this.copy?.snapshot, snapshot].map((known) => known?.level.project?.shared)
    this.copy?.replace(snapshot)
    this.levelReplaced()
    // The revision that was missed may have edited the project.
    if (before && after) this.events.emit('revised', changesBetween(before, after))
  }

  levelReplaced(): void {
    this.live.resync()
    this.fileChanged()
  }

  fileChanged(): void {
    if (this.copy) void this.page?.fileChanged(this.copy.file)
    this.updateTitle()
  }

  updateLevelSettings(changes: Partial<LevelSettings>): void {
    this.levelSettings = { ...this.levelSettings, ...changes }
    if (this.copy?.file.path) settings.setLevel(this.copy.file.path, this.levelSettings)
  }

  private updateTitle(): void {
    if (!this.copy || this.window.isDestroyed()) return
    const { file, isUnsaved, sourceName } = this.copy
    const title = `${file.path ? basename(file.path) : (sourceName ?? file.name)}${isUnsaved ? ' •' : ''} – Picket`
    if (title === this.window.getTitle()) return
    this.window.setTitle(title)
    this.window.setDocumentEdited(isUnsaved)
    this.window.setRepresentedFilename(file.path ?? '')
  }

  /** Loading fails if the window is closed meanwhile, which is no fault. */
  private loadPage(): void {
    this.window.loadURL(PAGE_URL).catch((error) => this.window.isDestroyed() || console.error(error))
  }

  private disconnect(): void {
    this.isReady = false
    this.gridsAhead = undefined
    this.link?.close()
    this.link = undefined
  }

  private revive(): void {
    this.disconnect()
    this.notify('warning', message('notice.windowRestored'))
    setTimeout(() => {
      if (!this.window.isDestroyed()) this.loadPage()
    }, this.reloads.next())
  }
}
