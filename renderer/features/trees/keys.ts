import type { Tree } from '@shared/model/schema'
import type { Session } from '../../session/session'
import { selectedNode, shiftNode, walkTree, type Arrow, type NodePlace } from './actions'
import { rowsOf } from './rows'

export type TreeView = 'graph' | 'outline'

/** A move is named as the graph shows it. The outline is the graph on its side, so its keys are turned. */
export const ARROW_IN: Record<TreeView, Record<Arrow, Arrow>> = {
  graph: { left: 'left', right: 'right', up: 'up', down: 'down' },
  outline: { left: 'up', right: 'down', up: 'left', down: 'right' },
}

function walkOutline(session: Session, place: NodePlace, arrow: Arrow): void {
  const { tree, node } = place
  const [rows, isFolded] = [rowsOf(session, tree), session.shownTree.isFolded(tree, node)]
  if (arrow === 'up' || arrow === 'down') {
    const next = rows[rows.findIndex((row) => row.node === node) + (arrow === 'up' ? -1 : 1)]
    if (next) session.selection.selectNode(tree.id, next.node.id)
  } else if (node.children.length > 0 && isFolded === (arrow === 'right')) {
    session.shownTree.setFolded(tree, [node], !isFolded)
  } else {
    walkTree(session, place, ARROW_IN.outline[arrow])
  }
}

/** An arrow key chooses another node, and with `moves` it moves the chosen one. */
export function pressArrow(session: Session, tree: Tree, view: TreeView, arrow: Arrow, moves: boolean): void {
  const place = selectedNode(session)
  if (!place) session.selection.selectNode(tree.id, tree.root.id)
  else if (moves) shiftNode(session, place, ARROW_IN[view][arrow])
  else if (view === 'outline') walkOutline(session, place, arrow)
  else walkTree(session, place, arrow)
}
