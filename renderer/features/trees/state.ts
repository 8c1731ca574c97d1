import { lineageOf } from '@shared/edit/tree-edits'
import { byId } from '@shared/model/level'
import type { Tree, TreeNode } from '@shared/model/schema'
import type { CoreStores } from '../../session/stores/core'
import { Store } from '../../session/stores/store'
import { focusedNpc } from '../../session/cast'

interface ShownTree {
  id: string
  /** The branches whose children are put away, each as its tree's id and its own. Both views go by it. */
  folded: ReadonlySet<string>
  /** What is being looked for among the nodes. */
  query: string
}

const keyOf = (tree: Tree, node: TreeNode): string => `${tree.id} ${node.id}`

/** The tree that the tree editor shows. It follows the selection, and stays when nothing with a tree is selected. */
export class ShownTreeStore extends Store<ShownTree> {
  constructor(private readonly stores: CoreStores) {
    super({ id: '', folded: new Set(), query: '' })
  }

  get tree(): Tree | undefined {
    const { trees } = this.stores.document.level
    return trees.get(this.state.id) ?? trees.get('guard') ?? byId(trees)[0]
  }

  isFolded(tree: Tree, node: TreeNode): boolean {
    return node.children.length > 0 && this.state.folded.has(keyOf(tree, node))
  }

  /** A selected node that would be put away hands the selection to its branch. */
  setFolded(tree: Tree, nodes: TreeNode[], isFolded: boolean): void {
    const [folded, { selection }] = [new Set(this.state.folded), this.stores]
    for (const node of nodes) folded[isFolded ? 'add' : 'delete'](keyOf(tree, node))
    const lineage = selection.state.node?.treeId === tree.id ? lineageOf(tree.root, selection.state.node.id) : []
    const hiding = lineage.slice(0, -1).find((node) => folded.has(keyOf(tree, node)))
    this.setState({ folded })
    if (hiding) selection.selectNode(tree.id, hiding.id)
  }

  followSelection(): void {
    const { selection } = this.stores
    const { node } = selection.state
    const id = node?.treeId ?? selection.sole('trees')?.id ?? focusedNpc(this.stores)?.treeId
    if (id && id !== this.state.id) this.setState({ id, query: '' })
    const { tree } = this
    const above = node && tree ? lineageOf(tree.root, node.id).slice(0, -1) : []
    if (tree && above.some((each) => this.isFolded(tree, each))) this.setFolded(tree, above, false)
  }
}
