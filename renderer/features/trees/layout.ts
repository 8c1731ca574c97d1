import type { Point } from '@shared/grid/cell'
import type { TreeNode } from '@shared/model/schema'

export const NODE_WIDTH = 96
export const NODE_HEIGHT = 36
const [COLUMN, ROW] = [NODE_WIDTH + 4, NODE_HEIGHT + 13]

export interface LaidOut extends Point {
  node: TreeNode
  parent: TreeNode | undefined
}

/** Top down, with the leaves side by side in the order that they run, and each parent over the middle of its children. */
export function layOutTree(root: TreeNode): LaidOut[] {
  const laidOut: LaidOut[] = []
  let leaves = 0
  const place = (node: TreeNode, parent: TreeNode | undefined, depth: number): number => {
    const entry = { node, parent, x: 0, y: depth * ROW }
    laidOut.push(entry)
    const xs = node.children.map((child) => place(child, node, depth + 1))
    entry.x = xs.length > 0 ? (xs[0] + xs[xs.length - 1]) / 2 : leaves++ * COLUMN
    return entry.x
  }
  place(root, undefined, 0)
  return laidOut
}

export interface Drop {
  parentId: string
  /** Among the parent's children, without the dragged node. */
  index: number
  /** The node that is marked while the drag is over it, and on which side. */
  targetId: string
  side: 'inside' | 'before' | 'after'
}

/** Where a node dragged to this point would go: into the node under it, or else beside the nearest. */
export function dropAt(
  others: LaidOut[],
  dragged: TreeNode,
  { x, y }: Point,
  takesChildren: (node: TreeNode) => boolean,
): Drop | undefined {
  const gap = (entry: LaidOut): number => Math.abs(entry.x - x) + 2 * Math.abs(entry.y - y)
  const [nearest] = others.toSorted((a, b) => gap(a) - gap(b))
  if (!nearest) return undefined
  const { node, parent } = nearest
  const without = (host: TreeNode): TreeNode[] => host.children.filter((child) => child !== dragged)
  const isOver = Math.abs(nearest.x - x) < NODE_WIDTH / 3 || y - nearest.y > NODE_HEIGHT
  if (takesChildren(node) && (isOver || !parent))
    return { parentId: node.id, index: without(node).length, targetId: node.id, side: 'inside' }
  const side = x < nearest.x ? 'before' : 'after'
  return (
    parent && {
      parentId: parent.id,
      index: without(parent).indexOf(node) + Number(side === 'after'),
      targetId: node.id,
      side,
    }
  )
}
