import { changeNode, copyOfNode, insertNode, lineageOf, moveNode, newNode, removeNode } from '@shared/edit/tree-edits'
import type { Tree, TreeNode } from '@shared/model/schema'
import { declarationOf } from '@shared/model/trees/nodes'
import { message } from '@shared/text/message'
import type { Session } from '../../session/session'
import { adoptNode, type DefinitionClipping } from '@shared/edit/definition-clipping'
import { newId, numberedName } from '@shared/model/ids'
import { t } from '../../session/language'
import type { NodeKind } from './node-text'
import { treeOf } from '@shared/behavior/flat-tree'
import { focusedNpc } from '../../session/cast'

export function takesChildren({ type, children }: TreeNode): boolean {
  const group = declarationOf(type)?.group
  return group === 'composite' || (group === 'decorator' && children.length === 0)
}

export interface NodePlace {
  tree: Tree
  node: TreeNode
  parent: TreeNode | undefined
  grandparent: TreeNode | undefined
  /** Among the parent's children. */
  index: number
}

export function placeOf(tree: Tree, id: string): NodePlace | undefined {
  const [node, parent, grandparent] = lineageOf(tree.root, id).reverse() as (TreeNode | undefined)[]
  return node && { tree, node, parent, grandparent, index: parent?.children.indexOf(node) ?? 0 }
}

export function selectedNode(session: Session): NodePlace | undefined {
  const { node } = session.selection.state
  const tree = session.level.trees.get(node?.treeId ?? '')
  return node && tree ? placeOf(tree, node.id) : undefined
}

function setRoot(session: Session, tree: Tree, root: TreeNode, thenSelect: string): void {
  if (session.document.change('edit.tree', (draft) => draft.update('trees', tree.id, { root })))
    session.selection.selectNode(tree.id, thenSelect)
}

export function updateNode(session: Session, { tree, node }: NodePlace, changes: Partial<TreeNode>): void {
  setRoot(
    session,
    tree,
    changeNode(tree.root, node.id, (old) => ({ ...old, ...changes })),
    node.id,
  )
}

/** A new decorator wraps the node. Anything else goes inside it where it takes children, and otherwise after it. */
function rootWith({ tree, node, parent, index }: NodePlace, added: TreeNode): TreeNode {
  const isHost = takesChildren(added) && added.children.length === 0
  if (isHost && (declarationOf(added.type)?.group === 'decorator' || (!takesChildren(node) && !parent)))
    return changeNode(tree.root, node.id, () => ({ ...added, children: [node] }))
  if (takesChildren(node)) return insertNode(tree.root, node.id, node.children.length, added)
  return parent ? insertNode(tree.root, parent.id, index + 1, added) : newNode('sequence', [node, added])
}

export function addNode(session: Session, place: NodePlace, kind: NodeKind): void {
  const added = { ...newNode(kind.type), ...kind }
  setRoot(session, place.tree, rootWith(place, added), added.id)
}

export function pasteNode(session: Session, place: NodePlace, clipping: DefinitionClipping): void {
  let added: TreeNode | undefined
  const isDone = session.document.change('edit.paste', (draft) => {
    added = adoptNode(draft, clipping)
    if (added) draft.update('trees', place.tree.id, { root: rootWith(place, added) })
  })
  if (isDone && added) session.selection.selectNode(place.tree.id, added.id)
}

/** The NPC stays selected, so that the subtree lights up as it runs. */
export function openSubtree(session: Session, { type, params }: TreeNode): void {
  const tree = type === 'subtree' && session.level.trees.get(String(params.tree))
  if (tree) session.selection.selectNode(tree.id, tree.root.id)
}

/** A selected NPC stays so if it runs the tree, which then shows its results. */
export function showTree(session: Session, tree: Tree): void {
  const { selection, level } = session
  const npc = focusedNpc(session)
  if (npc && treeOf(level, npc).some((node) => node.tree.id === tree.id)) selection.selectNode(tree.id, tree.root.id)
  else selection.selectItem('trees', tree.id)
}

/** Makes a tree of the branch, and leaves a subtree node in its place. */
export function extractSubtree(session: Session, { tree, node }: NodePlace): void {
  const id = newId()
  const call = { ...newNode('subtree'), params: { tree: id } }
  const isDone = session.document.change('edit.tree', (draft) => {
    draft.put('trees', {
      id,
      name: node.name || numberedName(t('node.subtree'), draft.level.trees.values()),
      root: node,
    })
    draft.update('trees', tree.id, { root: changeNode(tree.root, node.id, () => call) })
  })
  if (isDone) session.selection.selectNode(tree.id, call.id)
}

export function duplicateNode(session: Session, { tree, node, parent, index }: NodePlace): void {
  const copy = copyOfNode(node)
  if (parent) setRoot(session, tree, insertNode(tree.root, parent.id, index + 1, copy), copy.id)
}

/** A decorator gives up its child. */
export function deleteNode(session: Session, place: NodePlace): void {
  const { tree, node } = place
  if (declarationOf(node.type)?.group === 'decorator' && node.children.length === 1) {
    return setRoot(
      session,
      tree,
      changeNode(tree.root, node.id, () => node.children[0]),
      node.children[0].id,
    )
  }
  removeBranch(session, place)
}

/** The node and all below it. */
export function removeBranch(session: Session, { tree, node, parent, index }: NodePlace): void {
  if (!parent) return session.app.notify('info', message('treeEditor.rootStays'))
  setRoot(
    session,
    tree,
    removeNode(tree.root, node.id),
    (parent.children[index + 1] ?? parent.children[index - 1] ?? parent).id,
  )
}

export function moveNodeTo(session: Session, { tree, node }: NodePlace, parentId: string, index: number): void {
  setRoot(session, tree, moveNode(tree.root, node.id, parentId, index), node.id)
}

export type Arrow = 'left' | 'right' | 'up' | 'down'

/** Left and right reorder. Up leaves the parent, and down goes into a sibling that takes children. */
export function shiftNode(session: Session, place: NodePlace, arrow: Arrow): void {
  const { parent, grandparent, index } = place
  if (!parent) return
  const host = [parent.children[index - 1], parent.children[index + 1]].find(
    (sibling) => sibling && takesChildren(sibling),
  )
  if (arrow === 'left' || arrow === 'right')
    moveNodeTo(session, place, parent.id, Math.max(0, index + (arrow === 'left' ? -1 : 1)))
  else if (arrow === 'up' && grandparent)
    moveNodeTo(session, place, grandparent.id, grandparent.children.indexOf(parent) + 1)
  else if (arrow === 'down' && host) moveNodeTo(session, place, host.id, host.children.length)
}

export function walkTree(session: Session, { tree, node, parent, index }: NodePlace, arrow: Arrow): void {
  const next = {
    left: parent?.children[index - 1],
    right: parent?.children[index + 1],
    up: parent,
    down: node.children[0],
  }[arrow]
  if (next) session.selection.selectNode(tree.id, next.id)
}
