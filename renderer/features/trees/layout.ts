import { clamp, type Point, type Size } from '@shared/grid/cell'
import type { TreeNode } from '@shared/model/schema'
import type { TreeRow } from './rows'

export const NODE_WIDTH = 96
export const NODE_HEIGHT = 36
const [COLUMN, ROW] = [NODE_WIDTH + 4, NODE_HEIGHT + 9]
/** Any smaller and a node's text cannot be read, so a tree that is too large is panned instead. */
export const LEAST_LEGIBLE_ZOOM = 0.8
const MARGIN = 10

type Placed = Pick<TreeRow, 'node' | 'parent'>

/** Top down, with the leaves side by side in the order that they run, and each parent over the middle of its children. */
export function layOutTree<Row extends TreeRow>(rows: Row[]): (Row & Point)[] {
  let leaves = 0
  const isLeaf = ({ node, isFolded }: Row): boolean => isFolded || node.children.length === 0
  const xs = new Map(rows.filter(isLeaf).map(({ node }) => [node, leaves++ * COLUMN]))
  for (const { node } of rows.filter((row) => !isLeaf(row)).reverse())
    xs.set(node, ((xs.get(node.children[0]) ?? 0) + (xs.get(node.children[node.children.length - 1]) ?? 0)) / 2)
  return rows.map((row) => ({ ...row, x: xs.get(row.node) ?? 0, y: row.depth * ROW }))
}

type View = Point & { zoom: number }

export const zoomToFit = (tree: Size, panel: Size): number =>
  Math.min((panel.width - 2 * MARGIN) / tree.width, (panel.height - 2 * MARGIN) / tree.height)

/** The view that fits a tree of this size, or else the one given, moved as little as brings the `shown` node into it. */
export function viewOfTree(tree: Size, panel: Size, leastZoom: number, shown?: Point, current?: View): View {
  const zoom = current?.zoom ?? clamp(zoomToFit(tree, panel), leastZoom, 1)
  const { x, y } = current ?? {
    x: Math.max(MARGIN, (panel.width - tree.width * zoom) / 2),
    y: Math.max(MARGIN, (panel.height - tree.height * zoom) / 2),
  }
  const keep = (offset: number, start: number, length: number, room: number): number =>
    Math.max(MARGIN / 2 - start * zoom, Math.min(offset, room - MARGIN / 2 - (start + length) * zoom))
  return shown
    ? { x: keep(x, shown.x, NODE_WIDTH, panel.width), y: keep(y, shown.y, NODE_HEIGHT, panel.height), zoom }
    : { x, y, zoom }
}

export interface Drop {
  parentId: string
  /** Among the parent's children, without the dragged node. */
  index: number
  /** The node that is marked while the drag is over it, and on which side. */
  targetId: string
  side: 'inside' | 'before' | 'after'
}

/** Undefined beside the root. */
export function dropOn({ node, parent }: Placed, dragged: TreeNode, side: Drop['side']): Drop | undefined {
  const host = side === 'inside' ? node : parent
  const others = host?.children.filter((child) => child !== dragged) ?? []
  const index = side === 'inside' ? others.length : others.indexOf(node) + Number(side === 'after')
  return host && { parentId: host.id, index, targetId: node.id, side }
}

/** Where a node dragged to this point would go: into the node under it, or else beside the nearest. */
export function dropAt(
  others: (Placed & Point)[],
  dragged: TreeNode,
  { x, y }: Point,
  takesChildren: (node: TreeNode) => boolean,
): Drop | undefined {
  const gap = (entry: Point): number => Math.abs(entry.x - x) + 2 * Math.abs(entry.y - y)
  const [nearest] = others.toSorted((a, b) => gap(a) - gap(b))
  if (!nearest) return undefined
  const isOver = Math.abs(nearest.x - x) < NODE_WIDTH / 3 || y - nearest.y > NODE_HEIGHT
  const isInside = takesChildren(nearest.node) && (isOver || !nearest.parent)
  return dropOn(nearest, dragged, isInside ? 'inside' : x < nearest.x ? 'before' : 'after')
}
