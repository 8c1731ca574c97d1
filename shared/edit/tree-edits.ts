import { newId } from '../model/ids'
import type { TreeNode } from '../model/schema'

// Each edit takes a tree's root and gives a new one.

/** The nodes from the root down to the one with this id; empty when there is none. */
export function lineageOf(root: TreeNode, id: string): TreeNode[] {
  if (root.id === id) return [root]
  for (const child of root.children) {
    const below = lineageOf(child, id)
    if (below.length > 0) return [root, ...below]
  }
  return []
}

export const newNode = (type: string, children: TreeNode[] = []): TreeNode => ({
  id: newId(),
  type,
  name: '',
  params: {},
  children,
})

export const copyOfNode = (node: TreeNode): TreeNode => ({
  ...node,
  id: newId(),
  children: node.children.map(copyOfNode),
})

export const changeNode = (root: TreeNode, id: string, change: (node: TreeNode) => TreeNode): TreeNode =>
  root.id === id ? change(root) : { ...root, children: root.children.map((child) => changeNode(child, id, change)) }

export const insertNode = (root: TreeNode, parentId: string, index: number, node: TreeNode): TreeNode =>
  changeNode(root, parentId, (parent) => ({ ...parent, children: parent.children.toSpliced(index, 0, node) }))

export const removeNode = (root: TreeNode, id: string): TreeNode => ({
  ...root,
  children: root.children.filter((child) => child.id !== id).map((child) => removeNode(child, id)),
})

/** `index` counts the parent's children without the moved node. A node cannot move into itself. */
export function moveNode(root: TreeNode, id: string, parentId: string, index: number): TreeNode {
  const node = lineageOf(root, id).at(-1)
  const destination = lineageOf(root, parentId)
  if (!node || destination.length === 0 || destination.includes(node)) return root
  return insertNode(removeNode(root, id), parentId, index, node)
}
