import { TEXT_EDITS, type MenuBar, type MenuEntry, type MenuLeaf } from '@shared/protocol/menu'
import type { MessageKey } from '@shared/text/message'
import type { EditorWindow } from './editor-window'
import { shelf } from './open-windows'
import { openExample, openFile } from './opening'
import { t } from './profile'

const [RECENT, EXAMPLE] = ['recent:', 'example:']

const item = (command: 'new' | 'open' | 'shortcuts', accelerator?: string): MenuLeaf => ({
  command,
  label: t(`command.${command}`),
  enabled: true,
  accelerator,
})

function listMenu(label: MessageKey, prefix: string, names: string[]): MenuEntry {
  const items = names.map((name) => ({ command: prefix + name, label: name, enabled: true }))
  return {
    label: t(label),
    items: items.length > 0 ? items : [{ command: prefix, label: t('common.none'), enabled: false }],
  }
}

/** What can be done with no window, and so with no page to send a menu. */
export function windowlessBar(): MenuBar {
  const { recent, examples } = shelf()
  const file = [
    item('new', 'CmdOrCtrl+N'),
    item('open', 'CmdOrCtrl+O'),
    listMenu('menu.recent', RECENT, recent),
    listMenu('menu.examples', EXAMPLE, examples),
  ]
  return [
    { label: t('menu.file'), items: file },
    { label: t('menu.edit'), items: TEXT_EDITS.map((role) => ({ role, label: t(`command.${role}`) })) },
    { label: t('menu.help'), items: [item('shortcuts')] },
  ]
}

/** Does what was chosen from that menu, in the window that was opened for it. */
export async function runWindowlessItem(editor: EditorWindow, id: string): Promise<void> {
  if (id.startsWith(RECENT)) return openFile(editor, id.slice(RECENT.length))
  if (id.startsWith(EXAMPLE)) return openExample(editor, id.slice(EXAMPLE.length))
  editor.raise()
  editor.whenReady(() => void editor.page?.runCommand(id, false))
}
