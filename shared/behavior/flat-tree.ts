import { defaultOf } from '../model/fields/field'
import { isBinding, type Binding } from '../model/fields/operand'
import type { Tables } from '../model/level'
import { LIMITS } from '../model/limits'
import type { OwnNode } from '../model/schema'
import { declarationOf, isOwnType, type NodeType, type NodeTypeIn, type ParamsOf } from '../model/trees/nodes'
import { ownNodeOf, paramFieldsOf, validParams } from '../model/trees/params'
import { nodesOf, type ParamValue, type Tree, type TreeNode } from '../model/trees/tree'

interface Place {
  /** Its place in the flat tree. */
  index: number
  /** Its id, and the tree in which that is, which may be a subtree. */
  id: string
  tree: Tree
  /** The designer's label. */
  name: string
  /** -1 for the root. */
  parent: number
  children: number[]
  /** The definition of an own node. */
  own: OwnNode | null
  /** The parameters whose value is looked up on each tick. Until then `params` has the default. */
  bindings: [name: string, binding: Binding][]
}

/** A node that can run, with a valid value for every parameter of its type. */
export type SoundNode<Type extends NodeType = NodeType> = {
  [Each in Type]: Place & { type: Each; params: ParamsOf<Each> }
}[Type]

export type BranchType = NodeTypeIn<'composite' | 'decorator' | 'subtree'>

export type FlatNode =
  | (SoundNode<BranchType> & { role: 'branch' })
  | (SoundNode<NodeTypeIn<'condition'>> & { role: 'condition' })
  | (SoundNode<NodeTypeIn<'action'>> & { role: 'action' })
  /** It is of no known type, has the wrong number of children, or is a subtree that cannot run its `refused` tree. It fails. */
  | (Place & { role: 'broken'; type: string; refused?: Tree })

export type LeafNode = Extract<FlatNode, { role: 'condition' | 'action' }>

/** A tree's nodes in reading order, the root first. Each subtree has the nodes of its tree below it. */
export type FlatTree = readonly FlatNode[]

const NO_TREE: FlatTree = []

function roleOf(level: Tables, node: TreeNode): FlatNode['role'] {
  const [group, { length }] = [declarationOf(node.type)?.group, node.children]
  if (isOwnType(node.type) && !ownNodeOf(level, node)) return 'broken'
  if (group === 'condition' || group === 'action') return length === 0 ? group : 'broken'
  const isSound = group === 'composite' ? length > 0 : length === (group === 'decorator' ? 1 : 0)
  return group && isSound ? 'branch' : 'broken'
}

/** Places and operands keep their bindings, as the nodes that have them look those up themselves. */
function paramsOf(level: Tables, node: TreeNode): { params: TreeNode['params']; bindings: Place['bindings'] } {
  const [params, fields] = [validParams(level, node), paramFieldsOf(level, node)]
  const bindings = Object.entries(params).filter(
    (entry): entry is [string, Binding] => isBinding(entry[1]) && !fields[entry[0]].mayBind,
  )
  const defaults = bindings.map(([name]) => [name, defaultOf(fields[name]) as ParamValue])
  return { params: Object.fromEntries([...Object.entries(params), ...defaults]), bindings }
}

function flatten(level: Tables, top: Tree): FlatTree {
  const nodes: FlatNode[] = []
  let room: number = LIMITS.subtreeNodes
  /** `trees` are those that the node is inside, its own last. */
  const add = (node: TreeNode, parent: number, trees: Tree[]): number => {
    const { id, type, name } = node
    const [index, tree] = [nodes.length, trees[trees.length - 1]]
    let role = roleOf(level, node)
    const called = type === 'subtree' && role === 'branch' ? level.trees.get(String(node.params.tree)) : undefined
    const size =
      called && !trees.includes(called) && trees.length <= LIMITS.subtreeDepth ? nodesOf(called.root).length : Infinity
    if (type === 'subtree' && size > room) role = 'broken'
    const children: number[] = []
    const [own, refused] = [ownNodeOf(level, node) ?? null, role === 'broken' ? called : undefined]
    const { params, bindings } = paramsOf(level, node)
    // The role and the parameters both come from the type's declaration. One shape for all nodes keeps a tick quick.
    nodes.push({ index, id, tree, name, parent, children, own, type, role, params, bindings, refused } as FlatNode)
    if (called && role === 'branch') {
      room -= size
      children.push(add(called.root, index, [...trees, called]))
    }
    for (const child of node.children) children.push(add(child, index, trees))
    return index
  }
  add(top.root, -1, [top])
  return nodes
}

const flattened = new WeakMap<Tree, Pick<Tables, 'trees' | 'ownNodes'> & { nodes: FlatTree }>()

export function flattenTree(level: Tables, tree: Tree): FlatTree {
  const { trees, ownNodes } = level
  const known = flattened.get(tree)
  if (known?.trees === trees && known.ownNodes === ownNodes) return known.nodes
  const nodes = flatten(level, tree)
  flattened.set(tree, { trees, ownNodes, nodes })
  return nodes
}

/** Whether the two were made from the very same trees and own nodes. */
export const isSameTree = (a: FlatTree, b: FlatTree): boolean =>
  a === b ||
  (a.length === b.length && a.every(({ tree, own }, index) => tree === b[index].tree && own === b[index].own))

/** The flat tree that an NPC runs. It is empty where it has none. */
export function treeOf(level: Tables, { treeId }: { treeId: string | null }): FlatTree {
  const tree = level.trees.get(treeId ?? '')
  return tree ? flattenTree(level, tree) : NO_TREE
}
