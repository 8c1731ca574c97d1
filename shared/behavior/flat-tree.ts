import { declarationOf, type NodeType, type NodeTypeIn, type ParamsOf } from '../model/trees/nodes'
import { validParams, type Tree, type TreeNode } from '../model/trees/tree'

interface Place {
  /** Its place in the flat tree. */
  index: number
  id: string
  /** -1 for the root. */
  parent: number
  children: number[]
}

/** A node that can run, with a valid value for every parameter of its type. */
export type SoundNode<Type extends NodeType = NodeType> = {
  [Each in Type]: Place & { type: Each; params: ParamsOf<Each> }
}[Type]

export type BranchType = NodeTypeIn<'composite' | 'decorator'>
export type LeafType = NodeTypeIn<'condition' | 'action'>

export type FlatNode =
  | (SoundNode<BranchType> & { role: 'branch' })
  | (SoundNode<NodeTypeIn<'condition'>> & { role: 'condition' })
  | (SoundNode<NodeTypeIn<'action'>> & { role: 'action' })
  /** Its type is unknown, or it has the wrong number of children. It fails. */
  | (Place & { role: 'broken'; type: string })

export type LeafNode = Extract<FlatNode, { role: 'condition' | 'action' }>

/** A tree's nodes in reading order, the root first. */
export type FlatTree = readonly FlatNode[]

function roleOf({ type, children: { length } }: TreeNode): FlatNode['role'] {
  const group = declarationOf(type)?.group
  if (group === 'condition' || group === 'action') return length === 0 ? group : 'broken'
  return (group === 'composite' && length > 0) || (group === 'decorator' && length === 1) ? 'branch' : 'broken'
}

const flattened = new WeakMap<Tree, FlatTree>()

/** The same tree always gives the same object. */
export function flattenTree(tree: Tree): FlatTree {
  const known = flattened.get(tree)
  if (known) return known
  const nodes: FlatNode[] = []
  const add = (node: TreeNode, parent: number): number => {
    const { id, type } = node
    const place: Place = { index: nodes.length, id, parent, children: [] }
    // The role and the parameters both come from the type's declaration.
    nodes.push({ ...place, type, role: roleOf(node), params: validParams(node) } as FlatNode)
    for (const child of node.children) place.children.push(add(child, place.index))
    return place.index
  }
  add(tree.root, -1)
  flattened.set(tree, nodes)
  return nodes
}
