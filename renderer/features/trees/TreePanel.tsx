import type { Tree } from '@shared/model/schema'
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { AddTreeMenu } from '../../panels/sidebar/Library'
import { t } from '../../session/language'
import { useLevel, useSession } from '../../ui/hooks'
import { Empty, Hint } from '../../ui/layout'
import type { Arrow } from './actions'
import { pressArrow, type TreeView } from './keys'
import { NodeResult } from './NodeResult'
import { TreeGraph } from './TreeGraph'
import { TreeOutline } from './TreeOutline'
import { TreeTools } from './TreeTools'

/** The result of the node under the pointer, or else of the selected one. */
function Reason({ tree, pointedId }: { tree: Tree; pointedId: string | null }): ReactElement {
  const session = useSession()
  const selectedId = useStore(session.selection, ({ node }) => node?.id)
  const isRun = useStore(session.live, ({ frame }) => Object.hasOwn(frame?.why?.nodes ?? {}, tree.id))
  const id = pointedId ?? selectedId
  return (
    <footer className="tree-reason">
      {isRun && id ? (
        <NodeResult node={{ treeId: tree.id, id }} />
      ) : (
        <Hint>{t(isRun ? 'treeEditor.keysHint' : 'treeEditor.hint')}</Hint>
      )}
    </footer>
  )
}

function TreeEditor({ tree, view }: { tree: Tree; view: TreeView }): ReactElement {
  const session = useSession()
  const [adding, [pointedId, setPointedId]] = [useState(false), useState<string | null>(null)]
  const [panel, body] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)]
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = /^Arrow(\w+)$/.exec(event.key)?.[1].toLowerCase() as Arrow | undefined
    const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey && !event.shiftKey
    setPointedId(null)
    // The letter itself then lands in the field. In play, letters drive the player.
    if (isLetter && !session.live.isPlaying) {
      event.stopPropagation()
      return panel.current?.querySelector<HTMLInputElement>('.tree-search input')?.select()
    }
    if (!arrow && event.key !== 'Enter' && event.key !== 'Insert') return
    event.preventDefault()
    if (arrow) pressArrow(session, tree, view, arrow, event.altKey)
    else adding[1](true)
  }
  const View = view === 'graph' ? TreeGraph : TreeOutline
  return (
    <div ref={panel} className={`dock-panel tree-panel ${view}`} data-focus="tree">
      <TreeTools tree={tree} view={view} adding={adding} focusTree={() => body.current?.focus()} />
      <div
        ref={body}
        className={`tree-${view}`}
        role="tree"
        aria-label={tree.name}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerDownCapture={(event) => event.currentTarget.focus()}
      >
        <View tree={tree} onPoint={setPointedId} />
      </div>
      <Reason tree={tree} pointedId={pointedId} />
    </div>
  )
}

export function TreePanel({ view = 'graph' }: { view?: TreeView }): ReactElement {
  const session = useSession()
  useLevel()
  useStore(session.shownTree, ({ id }) => id)
  const tree = session.shownTree.tree
  return tree ? (
    <TreeEditor tree={tree} view={view} />
  ) : (
    <Empty>
      {t('treeEditor.empty')}
      <AddTreeMenu />
    </Empty>
  )
}
