import { changeNode, copyOfNode, insertNode, lineageOf, moveNode, newNode, removeNode } from '@shared/edit/tree-edits'
import { byId } from '@shared/model/level'
import { specOf } from '@shared/model/trees/nodes'
import type { Tree, TreeNode } from '@shared/model/schema'
import { message } from '@shared/text/message'
import { createStore } from 'zustand/vanilla'
import { appStore, notify } from '../../session/stores/app'
import { openTab } from '../../session/dock'
import { change, currentLevel } from '../../session/stores/document'
import { selection, selectionStore, soleSelected } from '../../session/stores/selection'

/** The tree that the tree editor shows. It follows the selection, and stays when nothing with a tree is selected. */
export const shownTreeStore = createStore<{ id: string }>(() => ({ id: '' }))

selectionStore.subscribe(({ node }) => {
  const id = node?.treeId ?? soleSelected('trees')?.id ?? soleSelected('npcs')?.treeId
  if (id && id !== shownTreeStore.getState().id) shownTreeStore.setState({ id })
})

// A node that cannot be seen must not be what Delete acts on.
appStore.subscribe(() => openTab() === 'tree' || selection().node === null || selectionStore.setState({ node: null }))

export function shownTree(): Tree | undefined {
  const { trees } = currentLevel()
  return trees.get(shownTreeStore.getState().id) ?? trees.get('guard') ?? byId(trees)[0]
}

export const selectNode = (treeId: string, id: string): void => selectionStore.setState({ node: { treeId, id } })

export function takesChildren({ type, children }: TreeNode): boolean {
  const group = specOf(type)?.group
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

export function selectedNode(): NodePlace | undefined {
  const { node } = selection()
  const tree = currentLevel().trees.get(node?.treeId ?? '')
  return node && tree ? placeOf(tree, node.id) : undefined
}

function setRoot(tree: Tree, root: TreeNode, thenSelect: string): void {
  if (change('edit.tree', (draft) => draft.update('trees', tree.id, { root }))) selectNode(tree.id, thenSelect)
}

export function updateNode({ tree, node }: NodePlace, changes: Partial<TreeNode>): void {
  setRoot(
    tree,
    changeNode(tree.root, node.id, (old) => ({ ...old, ...changes })),
    node.id,
  )
}

/** A decorator wraps the node. Anything else goes inside it where it takes children, and otherwise after it. */
export function addNode({ tree, node, parent, index }: NodePlace, type: string): void {
  const added = newNode(type)
  const wraps = specOf(type)?.group === 'decorator' || (!takesChildren(node) && !parent && takesChildren(added))
  if (wraps)
    return setRoot(
      tree,
      changeNode(tree.root, node.id, () => ({ ...added, children: [node] })),
      added.id,
    )
  if (takesChildren(node)) return setRoot(tree, insertNode(tree.root, node.id, node.children.length, added), added.id)
  setRoot(
    tree,
    parent ? insertNode(tree.root, parent.id, index + 1, added) : newNode('sequence', [node, added]),
    added.id,
  )
}

export function duplicateNode({ tree, node, parent, index }: NodePlace): void {
  const copy = copyOfNode(node)
  if (parent) setRoot(tree, insertNode(tree.root, parent.id, index + 1, copy), copy.id)
}

/** A decorator gives up its child. */
export function deleteNode({ tree, node, parent, index }: NodePlace): void {
  if (specOf(node.type)?.group === 'decorator' && node.children.length === 1) {
    return setRoot(
      tree,
      changeNode(tree.root, node.id, () => node.children[0]),
      node.children[0].id,
    )
  }
  if (!parent) return notify('info', message('treeEditor.rootStays'))
  setRoot(tree, removeNode(tree.root, node.id), (parent.children[index + 1] ?? parent.children[index - 1] ?? parent).id)
}

export function moveNodeTo({ tree, node }: NodePlace, parentId: string, index: number): void {
  setRoot(tree, moveNode(tree.root, node.id, parentId, index), node.id)
}

export type Arrow = 'left' | 'right' | 'up' | 'down'

/** Left and right reorder. Up leaves the parent, and down goes into a sibling that takes children. */
export function shiftNode(place: NodePlace, arrow: Arrow): void {
  const { parent, grandparent, index } = place
  if (!parent) return
  const host = [parent.children[index - 1], parent.children[index + 1]].find(
    (sibling) => sibling && takesChildren(sibling),
  )
  if (arrow === 'left' || arrow === 'right')
    moveNodeTo(place, parent.id, Math.max(0, index + (arrow === 'left' ? -1 : 1)))
  else if (arrow === 'up' && grandparent) moveNodeTo(place, grandparent.id, grandparent.children.indexOf(parent) + 1)
  else if (arrow === 'down' && host) moveNodeTo(place, host.id, host.children.length)
}

export function walkTree({ tree, node, parent, index }: NodePlace, arrow: Arrow): void {
  const next = {
    left: parent?.children[index - 1],
    right: parent?.children[index + 1],
    up: parent,
    down: node.children[0],
  }[arrow]
  if (next) selectNode(tree.id, next.id)
}
