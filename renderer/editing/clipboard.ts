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
import { pasteNode, placeOf, selectedNode } from '../features/trees/actions'
import type { Session } from '../session/session'
import { duplicateDefinition } from './adding'
import { copySelection, pasteAt } from './arranging'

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

/** A level that has the definition already gets a second one. */
function pasteDefinition(session: Session, clipping: DefinitionClipping): void {
  const { table, id, source, nodeId } = clipping
  const [item, shown] = [session.level[table].get(id), session.shownTree.tree]
  if (nodeId !== undefined) {
    const place = selectedNode(session) ?? (shown && placeOf(shown, shown.root.id))
    session.app.showTab('tree')
    if (place) pasteNode(session, place, clipping)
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
  if (clipping) pasteDefinition(session, clipping)
  else await pasteAt(session, cell)
}
