import { specOf, type ParamSpec } from '../model/trees/nodes'
import type { ParamValue, Tree, TreeNode } from '../model/schema'

export interface FlatNode {
  /** Its place in the flat tree. */
  index: number
  id: string
  type: string
  /** Every parameter of its type, each with a valid value. */
  params: Record<string, ParamValue>
  /** -1 for the root. */
  parent: number
  children: number[]
}

/** A tree's nodes in reading order, the root first. */
export type FlatTree = readonly FlatNode[]

export function isValidParam(spec: ParamSpec, value: ParamValue): boolean {
  switch (spec.type) {
    case 'number':
      return (
        typeof value === 'number' && value >= spec.min && value <= spec.max && (!spec.whole || Number.isInteger(value))
      )
    case 'boolean':
      return typeof value === 'boolean'
    case 'choice':
      return typeof value === 'string' && spec.choices.includes(value)
    case 'reference':
      return typeof value === 'string'
  }
}

/** As the interpreter reads them: one that is absent or invalid has its default. */
export const validParams = ({ type, params }: Pick<TreeNode, 'type' | 'params'>): TreeNode['params'] =>
  Object.fromEntries(
    Object.entries(specOf(type)?.params ?? {}).map(([name, spec]) => [
      name,
      isValidParam(spec, params[name]) ? params[name] : spec.default,
    ]),
  )

const flattened = new WeakMap<Tree, FlatTree>()

/** The same tree always gives the same object. */
export function flattenTree(tree: Tree): FlatTree {
  const known = flattened.get(tree)
  if (known) return known
  const nodes: FlatNode[] = []
  const add = ({ id, type, params, children }: TreeNode, parent: number): number => {
    const node: FlatNode = {
      index: nodes.length,
      id,
      type,
      params: validParams({ type, params }),
      parent,
      children: [],
    }
    nodes.push(node)
    node.children = children.map((child) => add(child, node.index))
    return node.index
  }
  add(tree.root, -1)
  flattened.set(tree, nodes)
  return nodes
}
