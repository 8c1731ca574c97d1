import type { FlatNode, FlatTree } from '../../behavior/flat-tree'
import type { Point } from '../../grid/cell'
import { goalOf } from '../../model/trees/tree'
import { message, type Message } from '../../text/message'
import { nameOfNode } from '../brain/flapping'

export const tenths = (value: number): number => Number(value.toFixed(1))

/** Rounded as far as keeps the two apart, so that no sentence says that 8 is more than 8. */
export function apart(a: number, b: number): [number, number] {
  const digits = [1, 2, 3].find((count) => a.toFixed(count) !== b.toFixed(count)) ?? 1
  return [Number(a.toFixed(digits)), Number(b.toFixed(digits))]
}

export const cellText = ({ x, y }: Point): Message => message('value.cell', { x: Math.floor(x), y: Math.floor(y) })
export const quoted = (value: string | Message): Message => message('value.text', { value })
export const listOf = (parts: Message[]): Message =>
  parts.reduce((first, second) => message('why.list', { first, second }))

/** A sequence with no label is told from its siblings by the action that it leads to. */
export function titleOf(tree: FlatTree, node: FlatNode): Message {
  const below = ({ children }: FlatNode): FlatNode[] => children.map((child) => tree[child])
  const action = node.type === 'sequence' ? goalOf(node, below) : undefined
  const goal = action ? nameOfNode(action) : node.type === 'subtree' ? below(node).at(0)?.tree.name : undefined
  return quoted(goal && !node.name ? message('why.leadsTo', { node: nameOfNode(node), goal }) : nameOfNode(node))
}
