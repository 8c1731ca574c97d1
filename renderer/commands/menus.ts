import type { MessageKey } from '@shared/text/message'
import type { MenuBar, MenuEntry, MenuLeaf } from '@shared/protocol/menu'
import { analysisStore } from '../features/analysis/state'
import { appStore, t } from '../session/stores/app'
import { main } from '../session/connection'
import { DOCK_TABS } from '../session/dock'
import { documentStore } from '../session/stores/document'
import { liveStore } from '../session/stores/live'
import { selectionStore } from '../session/stores/selection'
import { pointerStore, toolStore } from '../session/stores/tools'
import { isEnabled, labelOf } from './command'
import { isField, runFromField } from './keyboard'
import { acceleratorOf } from './keys'
import { commandById, COMMANDS, type CommandId } from './table'
import { TOOL_GROUPS } from './tools'

export type Listed = CommandId | '-'

const SYNC_DELAY_MS = 60
const [RECENT, EXAMPLE] = ['recent:', 'example:']

export const TURN_ITEMS: Listed[] = ['flipAcross', 'flipDown', 'rotateRight', 'rotateLeft']
export const CLIPBOARD_ITEMS: Listed[] = ['cut', 'copy', 'paste', 'duplicate', 'rename', 'delete']
export const OVERLAY_ITEMS: Listed[] = [
  'overlay.cost',
  'overlay.reach',
  'saveOverlay',
  '-',
  'showCones',
  'showLabels',
  'showRawRoutes',
  'showGrid',
  'showMinimap',
]

function leaves(...ids: Listed[]): MenuLeaf[] {
  return ids.map((id) => {
    if (id === '-') return 'separator'
    const command = commandById[id]
    const enabled = isEnabled(command) || (command.textEdit !== undefined && isField(document.activeElement))
    const accelerator = command.keys?.[0] && acceleratorOf(command.keys[0])
    // A label that changes with every edit would have the whole menu built again each time.
    const label = id === 'undo' || id === 'redo' ? t(`command.${id}`) : labelOf(command)
    return { command: id, label, enabled, checked: command.checked?.(), accelerator }
  })
}

function listMenu(label: MessageKey, prefix: string, names: string[]): MenuEntry {
  const items = names.map((name) => ({ command: prefix + names.indexOf(name), label: name.slice(-200), enabled: true }))
  return {
    label: t(label),
    items: items.length > 0 ? items : [{ command: prefix, label: t('common.none'), enabled: false }],
  }
}

function menuBar(): MenuBar {
  const { shelf, isMac } = appStore.getState()
  const quit: MenuLeaf[] = isMac ? [] : [{ role: 'quit', label: t('command.quit') }]
  const menus: [MessageKey, MenuEntry[]][] = [
    [
      'menu.file',
      [
        ...leaves('new', 'open'),
        listMenu('menu.recent', RECENT, shelf.recent),
        listMenu('menu.examples', EXAMPLE, shelf.examples),
        ...leaves('-', 'save', 'saveAs', '-', 'import', 'refresh', '-', 'export', 'exportAgain', '-', 'close'),
        ...quit,
      ],
    ],
    [
      'menu.edit',
      leaves('undo', 'redo', '-', ...CLIPBOARD_ITEMS, '-', 'selectAll', 'deselect', '-', ...TURN_ITEMS, 'reverseRoute'),
    ],
    [
      'menu.tools',
      leaves(
        ...TOOL_GROUPS.flatMap((group): Listed[] => [...group.map(({ id }) => id), '-']),
        'smallerBrush',
        'largerBrush',
      ),
    ],
    [
      'menu.view',
      [
        ...leaves(
          'zoomIn',
          'zoomOut',
          'fit',
          'actualSize',
          '-',
          ...OVERLAY_ITEMS,
          '-',
          ...DOCK_TABS.map((tab) => `tab.${tab}` as const),
          '-',
        ),
        { label: t('menu.theme'), items: leaves('theme.system', 'theme.dark', 'theme.light') },
        { label: t('menu.language'), items: leaves('language.system', 'language.en', 'language.zh-CN') },
        { role: 'togglefullscreen', label: t('command.fullScreen') },
      ],
    ],
    [
      'menu.level',
      leaves(
        'levelSettings',
        'resize',
        'referenceImage',
        'take',
        '-',
        'addTerrain',
        'addLayer',
        'addProfile',
        'addPreset',
        'addScenario',
      ),
    ],
    ['menu.play', leaves('play', 'reset', 'stepBack', 'step', '-', 'slower', 'faster', '-', 'record')],
    ['menu.help', leaves('palette', 'shortcuts', '-', 'about')],
  ]
  return menus.map(([label, items]) => ({ label: t(label), items }))
}

/** Does what was chosen from the native menu. */
export function runMenuItem(id: string): void {
  const { shelf } = appStore.getState()
  if (id.startsWith(RECENT)) return void main.openRecent(shelf.recent[Number(id.slice(RECENT.length))])
  if (id.startsWith(EXAMPLE)) return void main.openExample(shelf.examples[Number(id.slice(EXAMPLE.length))])
  const command = COMMANDS.find((other) => other.id === id)
  if (command?.textEdit && isField(document.activeElement)) void main.editText(command.textEdit)
  else if (command && !pointerStore.getState().isDragging) runFromField(command)
}

export function keepMenuCurrent(): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  let sent = ''
  const sync = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined
      const bar = menuBar()
      if (JSON.stringify(bar) !== sent) void main.setMenu(bar)
      sent = JSON.stringify(bar)
    }, SYNC_DELAY_MS)
  }
  for (const store of [appStore, documentStore, selectionStore, toolStore, liveStore, analysisStore])
    store.subscribe(sync)
  for (const type of ['focusin', 'focusout']) window.addEventListener(type, sync)
  sync()
}
