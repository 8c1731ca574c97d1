import type { Parameter } from '../model/definitions/own-node'
import { isBinding, typeOfValue } from '../model/fields/operand'
import { newId } from '../model/ids'
import type { OwnNode, TreeNode } from '../model/schema'
import { nodesOf } from '../model/trees/tree'
import type { Draft } from './draft'

const mapNodes = (node: TreeNode, change: (node: TreeNode) => TreeNode): TreeNode =>
  change({ ...node, children: node.children.map((child) => mapNodes(child, change)) })

function changeNodes(draft: Draft, change: (node: TreeNode) => TreeNode): void {
  draft.putAll(
    'trees',
    Array.from(draft.level.trees.values(), (tree) => ({ ...tree, root: mapNodes(tree.root, change) })),
  )
}

/** Gives an own node other parameters. `renamed` says what has become of the names that have changed, null being gone. */
export function setParameters(
  draft: Draft,
  id: string,
  parameters: Parameter[],
  renamed: ReadonlyMap<string, string | null>,
): void {
  const own = draft.level.ownNodes.get(id)
  if (!own) return
  const rebind = (_: string, value: unknown): unknown => {
    const name = isBinding(value) && 'parameter' in value && renamed.get(value.parameter)
    return name ? { parameter: name } : value
  }
  draft.put('ownNodes', JSON.parse(JSON.stringify({ ...own, parameters }, rebind)) as OwnNode)
  changeNodes(draft, (node) => {
    if (node.ownId !== id) return node
    const entries = Object.entries(node.params).filter(([name]) => renamed.get(name) !== null)
    return { ...node, params: Object.fromEntries(entries.map(([name, value]) => [renamed.get(name) ?? name, value])) }
  })
}

/** Declares an action for a node that was written by hand, with the parameters that all nodes of its type have. */
export function declareNode(draft: Draft, treeId: string, nodeId: string): void {
  const { trees } = draft.level
  const nodesIn = (id: string): TreeNode[] => [trees.get(id)].flatMap((tree) => (tree ? nodesOf(tree.root) : []))
  const name = nodesIn(treeId).find(({ id }) => id === nodeId)?.type
  if (name === undefined) return
  const uses = [...trees.keys()].flatMap(nodesIn).filter(({ type }) => type === name)
  const parameters = [...new Map(uses.flatMap(({ params }) => Object.entries(params)))].flatMap(([key, value]) =>
    isBinding(value) ? [] : [{ name: key, type: typeOfValue(value), value }],
  )
  const ownId = newId()
  draft.put('ownNodes', { id: ownId, name, parameters })
  changeNodes(draft, (node) => (node.type === name ? { ...node, type: 'ownAction', ownId } : node))
}
