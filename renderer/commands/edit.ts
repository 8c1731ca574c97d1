import { canRemove } from '@shared/edit/definitions'
import { rearrangeWaypoints } from '@shared/edit/waypoints'
import { cellOf } from '@shared/grid/cell'
import { tableOf } from '@shared/model/level'
import { message } from '@shared/text/message'
import {
  ArrowLeftRight,
  Copy,
  FlipHorizontal2,
  FlipVertical2,
  Redo2,
  RotateCcw,
  RotateCw,
  Trash2,
  Undo2,
} from 'lucide-react'
import { duplicateDefinition } from '../editing/adding'
import { t } from '../session/stores/app'
import {
  copySelection,
  cutSelection,
  deleteSelection,
  duplicateSelection,
  nudgeSelection,
  pasteAt,
  selectAll,
  turnSelection,
} from '../editing/arranging'
import { change, currentLevel, documentStore, travel } from '../session/stores/document'
import { liveStore } from '../session/stores/live'
import {
  hasMapSelection,
  isObjectTable,
  select,
  selection,
  selectionStore,
  soleSelected,
} from '../session/stores/selection'
import { chooseTool, pointerStore, toolState } from '../session/stores/tools'
import { deleteNode, duplicateNode, selectedNode } from '../features/trees/actions'
import { viewCentre } from '../session/stores/viewport'
import type { Command } from './command'

const hasSelection = (): boolean => hasMapSelection() || selection().items.length > 0 || selection().node !== null

/** While the designer drives the player, a stray key must not alter the level. */
const isEditingMap = (): boolean => hasMapSelection() && toolState().tool !== 'drive'

const hasRemovableDefinition = (): boolean =>
  selection().items.some(({ table, id }) => !isObjectTable(table) && canRemove(currentLevel(), table, id))

function historyCommand<Id extends 'undo' | 'redo'>(id: Id): Command & { id: Id } {
  const step = (): ReturnType<typeof documentStore.getState>['undoLabel'] => documentStore.getState()[`${id}Label`]
  return {
    id,
    label: () => {
      const what = step()
      return what ? t(`command.${id}Step`, { what: message(what) }) : t(`command.${id}`)
    },
    textEdit: id,
    repeats: true,
    enabled: () => step() !== undefined,
    run: () => {
      travel(id)
      // The cells that were selected are not necessarily there any more.
      selectionStore.setState({ cells: null })
    },
  }
}

function duplicate(): void {
  const [node, [ref]] = [selectedNode(), selection().items]
  if (node) return duplicateNode(node)
  if (!ref || isObjectTable(ref.table)) return duplicateSelection()
  const item = tableOf(currentLevel(), ref.table).get(ref.id)
  if (item) duplicateDefinition(ref.table, item)
}

function remove(): void {
  const node = selectedNode()
  if (node) deleteNode(node)
  else deleteSelection()
}

/** Each press puts away one thing, the most passing first. */
function backOut(): void {
  if (toolState().tool === 'pickCell') chooseTool('select')
  else if (liveStore.getState().probeEnds) liveStore.setState({ probeEnds: null })
  else if (selection().node) selectionStore.setState({ node: null })
  else select()
}

/** The name is the inspector's first field. */
export const focusName = (): void => document.querySelector<HTMLElement>('.inspector .typed input')?.focus()

function reverseRoute(): void {
  const route = soleSelected('patrolRoutes')
  if (route)
    change('edit.change', (draft) => rearrangeWaypoints(draft, route.id, (waypoints) => waypoints.toReversed()))
  selectionStore.setState({ waypoint: null })
}

const onMap = { enabled: isEditingMap }
const nudge = (dx: number, dy: number): Omit<Command, 'id' | 'label'> => ({
  ...onMap,
  repeats: true,
  run: () => nudgeSelection(dx, dy),
})

export const EDIT_COMMANDS = [
  { ...historyCommand('undo'), keys: ['Mod+Z'], icon: Undo2 },
  { ...historyCommand('redo'), keys: ['Mod+Shift+Z', 'Mod+Y'], icon: Redo2 },
  { id: 'cut', label: 'command.cut', keys: ['Mod+X'], textEdit: 'cut', ...onMap, run: cutSelection },
  { id: 'copy', label: 'command.copy', keys: ['Mod+C'], textEdit: 'copy', ...onMap, run: copySelection },
  {
    id: 'paste',
    label: 'command.paste',
    keys: ['Mod+V'],
    textEdit: 'paste',
    run: () => pasteAt(cellOf(pointerStore.getState().point ?? viewCentre())),
  },
  { id: 'duplicate', label: 'command.duplicate', keys: ['Mod+D'], icon: Copy, enabled: hasSelection, run: duplicate },
  {
    id: 'delete',
    label: 'command.delete',
    keys: ['Delete', 'Backspace'],
    icon: Trash2,
    enabled: () => isEditingMap() || selection().node !== null,
    run: remove,
  },
  // It has no key: a terrain is selected whenever it is the paint, and Delete must not take all its cells with it.
  {
    id: 'deleteDefinition',
    label: 'command.deleteDefinition',
    icon: Trash2,
    enabled: hasRemovableDefinition,
    run: deleteSelection,
  },
  {
    id: 'rename',
    label: 'command.rename',
    keys: ['F2'],
    enabled: () => selection().items.length === 1,
    run: focusName,
  },
  { id: 'selectAll', label: 'command.selectAll', keys: ['Mod+A'], textEdit: 'selectAll', run: selectAll },
  {
    id: 'deselect',
    label: 'command.deselect',
    keys: ['Mod+Shift+A', 'Enter'],
    enabled: hasSelection,
    run: () => select(),
  },
  { id: 'backOut', label: 'command.backOut', keys: ['Escape'], run: backOut },
  // The icons are named after their mirror line.
  {
    id: 'flipAcross',
    label: 'command.flipAcross',
    keys: ['X'],
    icon: FlipVertical2,
    ...onMap,
    run: () => turnSelection('flipAcross'),
  },
  {
    id: 'flipDown',
    label: 'command.flipDown',
    keys: ['Y'],
    icon: FlipHorizontal2,
    ...onMap,
    run: () => turnSelection('flipDown'),
  },
  {
    id: 'rotateRight',
    label: 'command.rotateRight',
    keys: ['Z'],
    icon: RotateCw,
    ...onMap,
    run: () => turnSelection('rotateRight'),
  },
  {
    id: 'rotateLeft',
    label: 'command.rotateLeft',
    keys: ['Shift+Z'],
    icon: RotateCcw,
    ...onMap,
    run: () => turnSelection('rotateLeft'),
  },
  { id: 'nudgeLeft', label: 'command.nudgeLeft', keys: ['ArrowLeft'], ...nudge(-1, 0) },
  { id: 'nudgeRight', label: 'command.nudgeRight', keys: ['ArrowRight'], ...nudge(1, 0) },
  { id: 'nudgeUp', label: 'command.nudgeUp', keys: ['ArrowUp'], ...nudge(0, -1) },
  { id: 'nudgeDown', label: 'command.nudgeDown', keys: ['ArrowDown'], ...nudge(0, 1) },
  {
    id: 'reverseRoute',
    label: 'command.reverseRoute',
    icon: ArrowLeftRight,
    enabled: () => soleSelected('patrolRoutes') !== undefined,
    run: reverseRoute,
  },
] as const satisfies Command[]
