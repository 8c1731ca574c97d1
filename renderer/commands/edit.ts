import { canRemove } from '@shared/edit/definitions'
import { rearrangeWaypoints } from '@shared/edit/waypoints'
import { cellOf } from '@shared/grid/cell'
import { isObjectTable, tableOf } from '@shared/model/level'
import { isLinked, isSharedTable } from '@shared/model/project/project'
import { message, type MessageKey } from '@shared/text/message'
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
import { deleteSelection, duplicateSelection, nudgeSelection, selectAll, turnSelection } from '../editing/arranging'
import { chosenDefinition, copy, cut, paste } from '../editing/clipboard'
import { removeFromProject } from '../features/project/actions'
import { deleteNode, duplicateNode, selectedNode } from '../features/trees/actions'
import { t } from '../session/language'
import type { Session } from '../session/session'
import type { Command } from './command'
import { uniqueKeyOf, type Placed } from '@shared/model/placement'

const hasSelection = (session: Session): boolean =>
  session.selection.isOnMap() || session.selection.state.items.length > 0 || session.selection.state.node !== null

/** An NPC stays selected beside a node of its tree, and is then not what is edited. Nor is anything while driving. */
const isEditingMap = ({ selection, tools }: Session): boolean =>
  selection.isOnMap() && selection.state.node === null && tools.tool !== 'drive'

function canDuplicate(session: Session): boolean {
  const [{ selection, layers }, node] = [session, selectedNode(session)]
  if (node) return node.parent !== undefined
  if (!selection.isOnMap()) return selection.state.items.length > 0
  const isCopied = (placed: Placed): boolean => uniqueKeyOf(placed) === undefined && layers.isEditable(placed.table)
  return isEditingMap(session) && (selection.state.cells !== null || selection.objects().some(isCopied))
}

function rename({ app }: Session): void {
  if (!app.state.showsWhy) return focusName()
  app.setState({ showsWhy: false })
  requestAnimationFrame(focusName)
}

const hasRemovableDefinition = (session: Session): boolean =>
  session.selection.state.items.some(({ table, id }) => !isObjectTable(table) && canRemove(session.level, table, id))

function historyCommand<Id extends 'undo' | 'redo'>(id: Id): Command & { id: Id } {
  const step = (session: Session): MessageKey | undefined => session.document.state[`${id}Label`]
  return {
    id,
    label: (session) => {
      const what = step(session)
      return what ? t(`command.${id}Step`, { what: message(what) }) : t(`command.${id}`)
    },
    steadyLabel: `command.${id}`,
    textEdit: id,
    repeats: true,
    enabled: (session) => step(session) !== undefined,
    run: (session) => {
      session.document[id]()
      // The cells that were selected are not necessarily there any more.
      session.selection.setState({ cells: null })
    },
  }
}

function duplicate(session: Session): void {
  const [node, [ref]] = [selectedNode(session), session.selection.state.items]
  if (node) return duplicateNode(session, node)
  if (!ref || isObjectTable(ref.table)) return duplicateSelection(session)
  const item = tableOf(session.level, ref.table).get(ref.id)
  if (item) duplicateDefinition(session, ref.table, item)
}

function remove(session: Session): void {
  const node = selectedNode(session)
  if (node) deleteNode(session, node)
  else deleteSelection(session)
}

function deleteDefinition(session: Session): void {
  const [{ table, id }] = session.selection.state.items
  if (isSharedTable(table)) removeFromProject(session, { table, id }, () => deleteSelection(session))
  else deleteSelection(session)
}

/** Each press puts away one thing, the most passing first. */
function backOut(session: Session): void {
  if (session.tools.tool === 'pickCell') session.tools.choose('select')
  else if (session.live.state.probeEnds) session.live.setState({ probeEnds: null })
  else if (session.selection.state.node) session.selection.clearNode()
  else session.selection.clear()
}

/** The name is the inspector's first field. */
export const focusName = (): void => document.querySelector<HTMLElement>('.inspector .typed input')?.focus()

function reverseRoute(session: Session): void {
  const route = session.selection.sole('patrolRoutes')
  if (route)
    session.document.change('edit.change', (draft) =>
      rearrangeWaypoints(draft, route.id, (waypoints) => waypoints.toReversed()),
    )
  session.selection.setState({ waypoint: null })
}

const onMap = { enabled: isEditingMap, editsSelection: true }
const nudge = (dx: number, dy: number): Omit<Command, 'id' | 'label'> => ({
  ...onMap,
  repeats: true,
  run: (session) => nudgeSelection(session, dx, dy),
})

export const EDIT_COMMANDS = [
  { ...historyCommand('undo'), keys: ['Mod+Z'], icon: Undo2 },
  { ...historyCommand('redo'), keys: ['Mod+Shift+Z', 'Mod+Y'], icon: Redo2 },
  {
    id: 'cut',
    label: 'command.cut',
    keys: ['Mod+X'],
    textEdit: 'cut',
    editsSelection: true,
    enabled: (session) => isEditingMap(session) || selectedNode(session)?.parent !== undefined,
    run: cut,
  },
  {
    id: 'copy',
    label: 'command.copy',
    keys: ['Mod+C'],
    textEdit: 'copy',
    editsSelection: true,
    enabled: (session) => isEditingMap(session) || chosenDefinition(session) !== undefined,
    run: copy,
  },
  {
    id: 'paste',
    label: 'command.paste',
    keys: ['Mod+V'],
    textEdit: 'paste',
    editsSelection: true,
    run: (session) => paste(session, cellOf(session.pointer.state.point ?? session.viewport.centre())),
  },
  {
    id: 'duplicate',
    label: 'command.duplicate',
    keys: ['Mod+D'],
    icon: Copy,
    editsSelection: true,
    enabled: canDuplicate,
    run: duplicate,
  },
  {
    id: 'delete',
    label: 'command.delete',
    keys: ['Delete', 'Backspace'],
    editsSelection: true,
    icon: Trash2,
    enabled: (session) => isEditingMap(session) || session.selection.state.node !== null,
    run: remove,
  },
  // It has no key: a terrain is selected whenever it is the paint, and Delete must not take all its cells with it.
  {
    id: 'deleteDefinition',
    steadyLabel: 'command.deleteDefinition',
    label: ({ level, selection }) =>
      t(
        selection.state.items.some((item) => isLinked(level, item))
          ? 'command.deleteShared'
          : 'command.deleteDefinition',
      ),
    icon: Trash2,
    enabled: hasRemovableDefinition,
    run: deleteDefinition,
  },
  {
    id: 'rename',
    label: 'command.rename',
    keys: ['F2'],
    enabled: (session) => session.selection.state.items.length === 1 || session.selection.state.node !== null,
    run: rename,
  },
  {
    id: 'selectAll',
    label: 'command.selectAll',
    keys: ['Mod+A'],
    textEdit: 'selectAll',
    editsSelection: true,
    enabled: ({ selection }) => selection.state.node === null,
    run: selectAll,
  },
  {
    id: 'deselect',
    label: 'command.deselect',
    keys: ['Mod+Shift+A', 'Enter'],
    enabled: hasSelection,
    run: (session) => session.selection.clear(),
  },
  { id: 'backOut', label: 'command.backOut', keys: ['Escape'], run: backOut },
  // The icons are named after their mirror line.
  {
    id: 'flipAcross',
    label: 'command.flipAcross',
    keys: ['X'],
    icon: FlipVertical2,
    ...onMap,
    run: (session) => turnSelection(session, 'flipAcross'),
  },
  {
    id: 'flipDown',
    label: 'command.flipDown',
    keys: ['Y'],
    icon: FlipHorizontal2,
    ...onMap,
    run: (session) => turnSelection(session, 'flipDown'),
  },
  {
    id: 'rotateRight',
    label: 'command.rotateRight',
    keys: ['Z'],
    icon: RotateCw,
    ...onMap,
    run: (session) => turnSelection(session, 'rotateRight'),
  },
  {
    id: 'rotateLeft',
    label: 'command.rotateLeft',
    keys: ['Shift+Z'],
    icon: RotateCcw,
    ...onMap,
    run: (session) => turnSelection(session, 'rotateLeft'),
  },
  { id: 'nudgeLeft', label: 'command.nudgeLeft', keys: ['ArrowLeft'], ...nudge(-1, 0) },
  { id: 'nudgeRight', label: 'command.nudgeRight', keys: ['ArrowRight'], ...nudge(1, 0) },
  { id: 'nudgeUp', label: 'command.nudgeUp', keys: ['ArrowUp'], ...nudge(0, -1) },
  { id: 'nudgeDown', label: 'command.nudgeDown', keys: ['ArrowDown'], ...nudge(0, 1) },
  {
    id: 'reverseRoute',
    label: 'command.reverseRoute',
    icon: ArrowLeftRight,
    enabled: (session) => isEditingMap(session) && session.selection.sole('patrolRoutes') !== undefined,
    run: reverseRoute,
  },
] as const satisfies Command[]
