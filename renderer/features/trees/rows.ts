import type { Level } from '@shared/model/level'
import type { Tree, TreeNode } from '@shared/model/schema'
import { nodesOf } from '@shared/model/trees/tree'
import type { Session } from '../../session/session'
import { nodeLabel, paramSummary, typeLabel } from './node-text'

export interface TreeRow {
  node: TreeNode
  parent: TreeNode | undefined
  depth: number
  isFolded: boolean
}

/** The nodes that are not folded away, in reading order. */
export function rowsOf({ shownTree }: Session, tree: Tree): TreeRow[] {
  const below = (node: TreeNode, parent: TreeNode | undefined, depth: number): TreeRow[] => {
    const isFolded = shownTree.isFolded(tree, node)
    const children = isFolded ? [] : node.children.flatMap((child) => below(child, node, depth + 1))
    return [{ node, parent, depth, isFolded }, ...children]
  }
  return below(tree.root, undefined, 0)
}

/** The nodes whose label, type or parameters hold every word, in reading order. */
export function findNodes(level: Level, tree: Tree, query: string): TreeNode[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean)
  // A sequence's summary only repeats the name of a child, which is the better find.
  const textOf = (node: TreeNode): string =>
    [nodeLabel(level, node), typeLabel(level, node), node.type === 'sequence' ? '' : paramSummary(node, level)].join(
      ' ',
    )
  const fits = (node: TreeNode): boolean => words.every((word) => textOf(node).toLowerCase().includes(word))
  return words.length > 0 ? nodesOf(tree.root).filter(fits) : []
}

/** Selects the match that is so many on from the selected one, or else the first. */
export function selectMatch({ level, selection, shownTree }: Session, tree: Tree, steps: number): void {
  const matches = findNodes(level, tree, shownTree.state.query)
  const current = matches.findIndex(({ id }) => id === selection.state.node?.id)
  const match = matches.at(current < 0 ? 0 : (current + steps) % matches.length)
  if (match) selection.selectNode(tree.id, match.id)
}
