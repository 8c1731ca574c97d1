import { byId } from '@shared/model/level'
import type { Tree } from '@shared/model/schema'
import type { NodeGroup } from '@shared/model/trees/node-declaration'
import { declarationOf } from '@shared/model/trees/nodes'
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, PackagePlus, Plus } from 'lucide-react'
import { useState, type KeyboardEvent, type ReactElement } from 'react'
import { Header, MenuSection } from 'react-aria-components'
import { useStore } from 'zustand'
import { AddTreeMenu } from '../../panels/sidebar/Library'
import { focusedNpc } from '../../session/cast'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { useLevel, useSession } from '../../ui/hooks'
import { optionsOf, Select } from '../../ui/inputs'
import { Empty } from '../../ui/layout'
import { Choice, MenuButton } from '../../ui/Menu'
import { addNode, extractSubtree, placeOf, selectedNode, shiftNode, walkTree, type Arrow } from './actions'
import { nodeKinds, typeLabel, type NodeKind } from './node-text'
import { TreeGraph } from './TreeGraph'

const GROUPS: NodeGroup[][] = [['composite', 'subtree'], ['decorator'], ['condition'], ['action']]
const SHIFTS = [
  ['left', ArrowLeft, '←'],
  ['right', ArrowRight, '→'],
  ['up', ArrowUp, '↑'],
  ['down', ArrowDown, '↓'],
] as const

function TreeEditor({ tree }: { tree: Tree }): ReactElement {
  const session = useSession()
  const level = useLevel()
  const [isAdding, setAdding] = useState(false)
  useStore(session.selection, (state) => state.node)
  const hasNpc = useStore(session.selection, () => focusedNpc(session) !== undefined)
  const place = selectedNode(session)
  const add = (kind: NodeKind): void => {
    const host = place ?? placeOf(tree, tree.root.id)
    if (host) addNode(session, host, kind)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = /^Arrow(\w+)$/.exec(event.key)?.[1].toLowerCase() as Arrow | undefined
    if (!arrow && event.key !== 'Enter' && event.key !== 'Insert') return
    event.preventDefault()
    if (!arrow) setAdding(true)
    else if (!place) session.selection.selectNode(tree.id, tree.root.id)
    else if (event.altKey) shiftNode(session, place, arrow)
    else walkTree(session, place, arrow)
  }
  return (
    <div className="dock-panel">
      <div className="dock-tools">
        <Select
          label={t('kind.trees')}
          value={tree.id}
          options={optionsOf(byId(level.trees))}
          onChange={(id) => session.selection.selectItem('trees', id)}
        />
        <AddTreeMenu />
        <MenuButton label={t('treeEditor.addNode')} icon={Plus} open={[isAdding, setAdding]} className="sideways">
          {GROUPS.map((groups) => (
            <MenuSection key={groups[0]}>
              <Header>{t(`nodeGroup.${groups[0]}`)}</Header>
              {nodeKinds(level)
                .filter(({ type }) => groups.some((group) => declarationOf(type)?.group === group))
                .map((kind) => (
                  <Choice key={kind.type + kind.ownId} label={typeLabel(level, kind)} onChoose={() => add(kind)} />
                ))}
            </MenuSection>
          ))}
        </MenuButton>
        {SHIFTS.map(([arrow, icon, key]) => (
          <Button
            key={arrow}
            label={t(`treeEditor.${arrow}`)}
            shortcut={`Alt+${key}`}
            icon={icon}
            iconOnly
            tone="plain"
            disabled={!place?.parent}
            onClick={() => place && shiftNode(session, place, arrow)}
          />
        ))}
        <Button
          label={t('treeEditor.extract')}
          icon={PackagePlus}
          iconOnly
          tone="plain"
          disabled={!place?.parent}
          onClick={() => place && extractSubtree(session, place)}
        />
        <span className="grow dim">{hasNpc ? t('treeEditor.keysHint') : t('treeEditor.hint')}</span>
      </div>
      <div
        className="tree-graph"
        role="tree"
        aria-label={tree.name}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerDownCapture={(event) => event.currentTarget.focus()}
      >
        <TreeGraph tree={tree} />
      </div>
    </div>
  )
}

export function TreePanel(): ReactElement {
  const session = useSession()
  useLevel()
  useStore(session.shownTree)
  const tree = session.shownTree.tree
  return tree ? (
    <TreeEditor tree={tree} />
  ) : (
    <Empty>
      {t('treeEditor.empty')}
      <AddTreeMenu />
    </Empty>
  )
}
