import type { TextEdit } from '@shared/protocol/app'
import type { MenuBar, MenuEntry, MenuLeaf } from '@shared/protocol/menu'
import type { MessageKey } from '@shared/text/message'
import { t } from '../session/language'
import type { Session } from '../session/session'
import { DOCK_TABS } from '../session/stores/app'
import { subscribeToAll } from '../session/stores/store'
import { commandStores, isEnabled, labelOf, type Command } from './command'
import { isCovered, isField, runFromField } from './keyboard'
import { acceleratorOf } from './keys'
import { commandById, COMMANDS, type CommandId } from './table'
import { TOOL_GROUPS } from './tools'
import { mayRunFrom } from './focus'

export type Listed = CommandId | '-'

const SYNC_DELAY_MS = 60
const [RECENT, EXAMPLE] = ['recent:', 'example:']

export const TURN_ITEMS: Listed[] = ['flipAcross', 'flipDown', 'rotateRight', 'rotateLeft']
export const CLIPBOARD_ITEMS: Listed[] = ['cut', 'copy', 'paste', 'duplicate', 'rename', 'delete']
export const ENCOUNTER_ITEMS: Listed[] = [
  'addPropType',
  'addVariable',
  'addOwnAction',
  'addOwnCondition',
  'addFiringPosition',
  'addFlank',
  'addRetreatChoice',
]
const PROJECT_ITEMS: Listed[] = [
  'newProject',
  'projectFromLevels',
  '-',
  'newProjectLevel',
  'addLevelsToProject',
  'leaveProject',
  '-',
  'refreshProject',
  'exportProject',
  'projectTargets',
  'saveProjectReview',
]
export const OVERLAY_ITEMS: Listed[] = [
  'overlay.cost',
  'overlay.reach',
  'saveOverlay',
  '-',
  'showCones',
  'showLabels',
  'showTimes',
  'showCosts',
  'showRawRoutes',
  'showGrid',
  'showMinimap',
]

const textEditOf = ({ textEdit }: Command): TextEdit | undefined =>
  isField(document.activeElement) ? textEdit : undefined

function leaves(session: Session, ...ids: Listed[]): MenuLeaf[] {
  return ids.map((id) => {
    if (id === '-') return 'separator'
    const command = commandById[id]
    const enabled = textEditOf(command) !== undefined || (isEnabled(session, command) && !session.app.state.dialog)
    const accelerator = command.keys?.[0] && acceleratorOf(command.keys[0])
    const label = command.steadyLabel ? t(command.steadyLabel) : labelOf(session, command)
    return { command: id, label, enabled, checked: command.checked?.(session), accelerator }
  })
}

function listMenu(session: Session, label: MessageKey, prefix: string, names: string[]): MenuEntry {
  const enabled = !session.app.state.dialog
  const items = names.map((name) => ({ command: prefix + names.indexOf(name), label: name.slice(-200), enabled }))
  return {
    label: t(label),
    items: items.length > 0 ? items : [{ command: prefix, label: t('common.none'), enabled: false }],
  }
}

function menuBar(session: Session): MenuBar {
  const { shelf, isMac } = session.app.state
  const quit: MenuLeaf[] = isMac ? [] : [{ role: 'quit', label: t('command.quit') }]
  const menus: [MessageKey, MenuEntry[]][] = [
    [
      'menu.file',
      [
        ...leaves(session, 'new', 'open'),
        listMenu(session, 'menu.recent', RECENT, shelf.recent),
        listMenu(session, 'menu.examples', EXAMPLE, shelf.examples),
        ...leaves(
          session,
          '-',
          'save',
          'saveAs',
          '-',
          'import',
          'importFolder',
          'refresh',
          'openPlaytest',
          '-',
          'export',
          'exportAgain',
          'saveReview',
        ),
        'separator',
        { label: t('tab.project'), items: leaves(session, ...PROJECT_ITEMS) },
        ...leaves(session, '-', 'close'),
        ...quit,
      ],
    ],
    [
      'menu.edit',
      leaves(
        session,
        'undo',
        'redo',
        '-',
        ...CLIPBOARD_ITEMS,
        '-',
        'selectAll',
        'deselect',
        '-',
        ...TURN_ITEMS,
        'reverseRoute',
        '-',
        'findNode',
        'fold',
        'foldAll',
        'extract',
      ),
    ],
    [
      'menu.tools',
      leaves(
        session,
        ...TOOL_GROUPS.flatMap((group): Listed[] => [...group.map(({ id }) => id), '-']),
        'smallerBrush',
        'largerBrush',
      ),
    ],
    [
      'menu.view',
      [
        ...leaves(
          session,
          'zoomIn',
          'zoomOut',
          'fit',
          'actualSize',
          '-',
          ...OVERLAY_ITEMS,
          '-',
          ...DOCK_TABS.map((tab) => `tab.${tab}` as const),
          'outline',
          '-',
        ),
        { label: t('menu.theme'), items: leaves(session, 'theme.system', 'theme.dark', 'theme.light') },
        { label: t('menu.language'), items: leaves(session, 'language.system', 'language.en', 'language.zh-CN') },
        { role: 'togglefullscreen', label: t('command.fullScreen') },
      ],
    ],
    [
      'menu.level',
      leaves(
        session,
        'levelSettings',
        'resize',
        'referenceImage',
        'take',
        '-',
        'addTerrain',
        'addLayer',
        'addProfile',
        'addNpcType',
        'addScenario',
        '-',
        ...ENCOUNTER_ITEMS,
      ),
    ],
    [
      'menu.play',
      leaves(
        session,
        'play',
        'reset',
        'stepBack',
        'step',
        '-',
        'slower',
        'faster',
        '-',
        'why',
        'previousDecision',
        'nextDecision',
        'breakpoint',
        'clearBreakpoints',
        '-',
        'record',
      ),
    ],
    ['menu.help', leaves(session, 'palette', 'shortcuts', '-', 'about')],
  ]
  return menus.map(([label, items]) => ({ label: t(label), items }))
}

/** Does what was chosen from the native menu. */
export function runMenuItem(session: Session, id: string, isShortcut: boolean): void {
  const { shelf, dialog } = session.app.state
  if (id.startsWith(RECENT)) return void session.main.openRecent(shelf.recent[Number(id.slice(RECENT.length))])
  if (id.startsWith(EXAMPLE)) return void session.main.openExample(shelf.examples[Number(id.slice(EXAMPLE.length))])
  const command = COMMANDS.find((other) => other.id === id)
  if (!command) return
  const textEdit = textEditOf(command)
  if (textEdit) return void session.main.editText(textEdit)
  // macOS offers the menu each key that the page let pass, so the menu must refuse what the keyboard refused.
  const focused = document.activeElement
  if (isShortcut && (isCovered(session, focused) || (isField(focused) && !command.worksInFields))) return
  if (isShortcut && !mayRunFrom(session, focused, command)) return
  if (!dialog && !session.pointer.state.isDragging) runFromField(session, command)
}

export function keepMenuCurrent(session: Session): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  let sent = ''
  const sync = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined
      const bar = menuBar(session)
      if (JSON.stringify(bar) !== sent) void session.main.setMenu(bar)
      sent = JSON.stringify(bar)
    }, SYNC_DELAY_MS)
  }
  subscribeToAll(commandStores(session), sync)
  for (const type of ['focusin', 'focusout']) window.addEventListener(type, sync)
  sync()
}
