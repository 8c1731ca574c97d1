import type { MenuBar, MenuEntry } from '@shared/protocol/menu'
import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron'

const IS_MAC = process.platform === 'darwin'

/** A window's native menu, built from the command table that the window sends. */
export class WindowMenu {
  private menu: Menu | undefined
  private outline = ''

  constructor(
    private readonly window: BrowserWindow,
    private readonly runCommand: (id: string) => void,
  ) {
    if (IS_MAC) window.on('focus', () => this.install())
  }

  update(bar: MenuBar): void {
    const outline = JSON.stringify(bar, (key, value: unknown) =>
      key === 'enabled' || key === 'checked' ? undefined : value,
    )
    // Replacing the menu would close it under the pointer, so states are changed in place.
    if (outline === this.outline) return bar.forEach((entry) => this.updateStates(entry))
    this.outline = outline
    const menus = bar.map((entry) => this.toItem(entry))
    this.menu = Menu.buildFromTemplate(
      IS_MAC ? [{ role: 'appMenu' }, ...menus.toSpliced(-1, 0, { role: 'windowMenu' })] : menus,
    )
    this.install()
  }

  private install(): void {
    if (!this.menu) return
    if (!IS_MAC) this.window.setMenu(this.menu)
    else if (this.window.isFocused()) Menu.setApplicationMenu(this.menu)
  }

  private updateStates(entry: MenuEntry | MenuBar[number]): void {
    if (entry === 'separator' || 'role' in entry) return
    if ('items' in entry) return entry.items.forEach((item) => this.updateStates(item))
    const item = this.menu?.getMenuItemById(entry.command)
    if (!item) return
    item.enabled = entry.enabled
    if (entry.checked !== undefined) item.checked = entry.checked
  }

  private toItem(entry: MenuEntry | MenuBar[number]): MenuItemConstructorOptions {
    if (entry === 'separator') return { type: 'separator' }
    // A single ampersand would be taken for a mnemonic.
    const label = entry.label.replaceAll('&', '&&')
    if ('items' in entry) return { label, submenu: entry.items.map((item) => this.toItem(item)) }
    if ('role' in entry) return { label, role: entry.role }
    const { command, enabled, checked, accelerator } = entry
    return {
      id: command,
      type: checked === undefined ? 'normal' : 'checkbox',
      label,
      enabled,
      checked,
      // The page handles keys, as only it knows whether the user is typing. macOS cannot show a shortcut without
      // claiming it, so there the menu shows only those with a modifier.
      accelerator: IS_MAC && !accelerator?.includes('CmdOrCtrl') ? undefined : accelerator,
      registerAccelerator: false,
      click: (item) => {
        if (checked !== undefined) item.checked = !item.checked
        this.runCommand(command)
      },
    }
  }
}
