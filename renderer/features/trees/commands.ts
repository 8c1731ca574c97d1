import { nodesOf } from '@shared/model/trees/tree'
import { ChevronsDownUp, ListTree, PackagePlus } from 'lucide-react'
import type { Command } from '../../commands/command'
import type { Session } from '../../session/session'
import { extractSubtree, selectedNode } from './actions'

function fold(session: Session): void {
  const place = selectedNode(session)
  if (place) session.shownTree.setFolded(place.tree, [place.node], !session.shownTree.isFolded(place.tree, place.node))
}

/** Folds the root's branches, or if any branch is folded already, opens them all. */
function foldAll({ shownTree }: Session): void {
  const { tree } = shownTree
  const folded = tree ? nodesOf(tree.root).filter((node) => shownTree.isFolded(tree, node)) : []
  if (tree) shownTree.setFolded(tree, folded.length > 0 ? folded : tree.root.children, folded.length === 0)
}

function findNode({ app }: Session): void {
  if (!app.showsTree) app.showSidebarTab('outline')
  // The field may have yet to be drawn.
  requestAnimationFrame(() => {
    const near = document.activeElement?.closest('[data-focus=tree]') ?? document
    near.querySelector<HTMLInputElement>('.tree-search input')?.select()
  })
}

export const TREE_COMMANDS = [
  {
    id: 'outline',
    label: 'command.outline',
    keys: ['9'],
    icon: ListTree,
    checked: ({ app }) => app.state.sidebarTab === 'outline',
    run: ({ app }) => app.showSidebarTab(app.state.sidebarTab === 'outline' ? 'paint' : 'outline'),
  },
  { id: 'findNode', label: 'command.findNode', keys: ['Mod+F'], run: findNode },
  {
    id: 'fold',
    label: 'command.fold',
    keys: ['/'],
    enabled: (session) => Boolean(selectedNode(session)?.node.children.length),
    run: fold,
  },
  {
    id: 'foldAll',
    label: 'command.foldAll',
    keys: ['Mod+/'],
    icon: ChevronsDownUp,
    enabled: ({ app }) => app.showsTree,
    run: foldAll,
  },
  {
    id: 'extract',
    label: 'treeEditor.extract',
    keys: ['Mod+Shift+G'],
    icon: PackagePlus,
    enabled: (session) => selectedNode(session)?.parent !== undefined,
    run: (session) => {
      const place = selectedNode(session)
      if (place) extractSubtree(session, place)
    },
  },
] as const satisfies Command[]
