import {
  readDefinitionClipping,
  writeDefinitionClipping,
  type Choice,
  type DefinitionClipping,
} from '@shared/edit/definition-clipping'
import { SHAREABLE_TABLES, taggedFor, takeDefinitions, takeMissing } from '@shared/edit/definitions'
import type { Cell } from '@shared/grid/cell'
import { referencesOf } from '@shared/model/references'
import { describeError } from '@shared/text/input-error'
import { message } from '@shared/text/message'
import { pasteNode, placeOf, removeBranch, selectedNode } from '../features/trees/actions'
import type { Session } from '../session/session'
import { duplicateDefinition } from './adding'
import { copySelection, cutSelection, pasteAt } from './arranging'

/** The selected tree node or definition, if that is what is selected. */
export function chosenDefinition({ selection }: Session): Choice | undefined {
  const { node, items } = selection.state
  if (node) return { table: 'trees', id: node.treeId, nodeId: node.id }
  const table = SHAREABLE_TABLES.find((each) => items.length === 1 && items[0].table === each)
  return table && { table, id: items[0].id }
}

export async function copy(session: Session): Promise<void> {
  const choice = chosenDefinition(session)
  await (choice ? session.clipboard.writeText(writeDefinitionClipping(session.level, choice)) : copySelection(session))
}

export async function cut(session: Session): Promise<void> {
  const node = selectedNode(session)
  if (!node) return cutSelection(session)
  const copied = copy(session)
  removeBranch(session, node)
  await copied
}

/** A level that has the definition already gets a second one. */
function pasteDefinition(session: Session, clipping: DefinitionClipping): void {
  const { table, id, source, nodeId } = clipping
  const [item, tree] = [session.level[table].get(id), session.selection.sole('trees')]
  if (nodeId !== undefined) {
    const place = selectedNode(session) ?? (tree && placeOf(tree, tree.root.id))
    if (!place) return session.app.notify('info', message('treeEditor.needsTree'))
    session.app.showTree()
    pasteNode(session, place, clipping)
  } else if (item) {
    const copied = taggedFor(session.level, source, [clipping])[table].get(id) ?? item
    duplicateDefinition(session, table, copied, (draft) => takeMissing(draft, source, referencesOf(source, clipping)))
  } else if (session.document.change('edit.paste', (draft) => takeDefinitions(draft, source, [clipping]))) {
    session.selection.selectItem(table, id)
  }
}

export async function paste(session: Session, cell: Cell): Promise<void> {
  let clipping: DefinitionClipping | undefined
  try {
    clipping = readDefinitionClipping(await session.clipboard.readText())
  } catch (error) {
    return session.app.notify('info', message('notice.nothingToPaste', { cause: describeError(error) }))
  }
  if (session.selection.state.node && clipping?.nodeId === undefined)
    session.app.notify('info', message('treeEditor.onlyNodes'))
  else if (clipping) pasteDefinition(session, clipping)
  else await pasteAt(session, cell)
}
