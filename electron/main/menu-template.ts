import { TEXT_EDITS, type MenuBar, type MenuEntry, type MenuLeaf } from '@shared/protocol/menu'
import type { MenuItemConstructorOptions } from 'electron'

/** `isShortcut`: the item was reached by its key, which the page has already seen and let pass. */
export type RunCommand = (id: string, isShortcut: boolean) => void

/** The caller must keep `run`. Electron never frees a menu, so one that held it would keep its window's level too. */
export function menuTemplate(bar: MenuBar, platform: NodeJS.Platform, run: RunCommand): MenuItemConstructorOptions[] {
  const [isMac, runner] = [platform === 'darwin', new WeakRef(run)]
  const toItem = (entry: MenuEntry | MenuBar[number]): MenuItemConstructorOptions => {
    if (entry === 'separator') return { type: 'separator' }
    // A single ampersand would be taken for a mnemonic.
    const label = entry.label.replaceAll('&', '&&')
    if ('items' in entry) return { label, submenu: entry.items.map(toItem) }
    if ('role' in entry) return { label, role: entry.role }
    const { command, enabled, checked, accelerator } = entry
    // The page handles keys, as only it knows whether the user is typing. macOS cannot show a shortcut without
    // claiming it, so there the menu shows only those with a modifier.
    const claimsKey = isMac && accelerator !== undefined && accelerator.includes('CmdOrCtrl')
    return {
      id: command,
      type: checked === undefined ? 'normal' : 'checkbox',
      label,
      enabled,
      checked,
      accelerator: isMac && !claimsKey ? undefined : accelerator,
      registerAccelerator: false,
      click: (item, _window, { triggeredByAccelerator }) => {
        if (checked !== undefined) item.checked = !item.checked
        // Electron also sets that flag for an item that was reached with the arrow keys.
        runner.deref()?.(command, claimsKey && triggeredByAccelerator === true)
      },
    }
  }
  const menus = bar.map(toItem)
  return isMac ? [{ role: 'appMenu' }, ...menus.toSpliced(-1, 0, { role: 'windowMenu' })] : menus
}

function leafUnderPanel(leaf: MenuLeaf): MenuLeaf {
  if (leaf === 'separator' || 'role' in leaf) return leaf
  const role = TEXT_EDITS.find((edit) => edit === leaf.command)
  return role ? { role, label: leaf.label } : { ...leaf, enabled: false }
}

/**
 * The menu while a file panel or a question of macOS covers the window. Only an item with a role reaches the panel's
 * fields. The items cannot always have one, as it takes the place of their command.
 */
export const underPanel = (bar: MenuBar): MenuBar =>
  bar.map(({ label, items }) => ({
    label,
    items: items.map((entry) =>
      entry !== 'separator' && 'items' in entry
        ? { ...entry, items: entry.items.map(leafUnderPanel) }
        : leafUnderPanel(entry),
    ),
  }))
