import type { MenuBar, MenuEntry } from '@shared/protocol/menu'
import { app, Menu, type BrowserWindow } from 'electron'
import { menuTemplate, underPanel, type RunCommand } from './menu-template'

/** macOS has one menu for the whole app. It is that of the window which was last in front. */
let front: BrowserWindow | undefined

const buildMenu = (bar: MenuBar, run: RunCommand): Menu =>
  Menu.buildFromTemplate(menuTemplate(bar, process.platform, run))

/** On macOS the app outlives its windows, and shows this menu once the one in front is closed or minimized. */
export function setWindowlessMenu(bar: () => MenuBar, run: RunCommand): void {
  app.on('browser-window-created', (_event, window) => {
    const leaveFront = (): void => {
      if (front !== window) return
      front = undefined
      if (process.platform === 'darwin') Menu.setApplicationMenu(buildMenu(bar(), run))
    }
    window.on('closed', leaveFront).on('minimize', leaveFront)
  })
}

/** A window's native menu, built from the command table that the window sends. */
export class WindowMenu {
  private bar: MenuBar = []
  private hasPanel = false
  private menu: Menu | undefined
  private outline = '[]'

  constructor(
    private readonly window: BrowserWindow,
    private readonly runCommand: RunCommand,
  ) {
    front = window
    window.on('focus', () => {
      front = window
      if (process.platform === 'darwin') this.install()
    })
    window.on('sheet-begin', () => this.setHasPanel(true)).on('sheet-end', () => this.setHasPanel(false))
  }

  update(bar: MenuBar): void {
    this.bar = bar
    const shown = this.hasPanel ? underPanel(bar) : bar
    const outline = JSON.stringify(shown, (key, value: unknown) =>
      key === 'enabled' || key === 'checked' ? undefined : value,
    )
    // Replacing the menu would close it under the pointer, so states are changed in place.
    if (outline === this.outline) return shown.forEach((entry) => this.updateStates(entry))
    this.outline = outline
    this.menu = buildMenu(shown, this.runCommand)
    this.install()
  }

  private setHasPanel(hasPanel: boolean): void {
    this.hasPanel = hasPanel
    this.update(this.bar)
  }

  private install(): void {
    if (!this.menu) return
    if (process.platform !== 'darwin') this.window.setMenu(this.menu)
    else if (front === this.window) Menu.setApplicationMenu(this.menu)
  }

  private updateStates(entry: MenuEntry | MenuBar[number]): void {
    if (entry === 'separator' || 'role' in entry) return
    if ('items' in entry) return entry.items.forEach((item) => this.updateStates(item))
    const item = this.menu?.getMenuItemById(entry.command)
    if (!item) return
    item.enabled = entry.enabled
    if (entry.checked !== undefined) item.checked = entry.checked
  }
}
