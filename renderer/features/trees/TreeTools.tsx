import type { Tree } from '@shared/model/schema'
import type { NodeGroup } from '@shared/model/trees/node-declaration'
import { declarationOf } from '@shared/model/trees/nodes'
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, CornerLeftUp, Plus } from 'lucide-react'
import type { KeyboardEvent, ReactElement } from 'react'
import { Header, MenuSection } from 'react-aria-components'
import { useStore } from 'zustand'
import { showChord } from '../../commands/keys'
import { AddTreeMenu } from '../../panels/sidebar/Library'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { useLevel, useSession } from '../../ui/hooks'
import { optionsOf, Select } from '../../ui/inputs'
import { Choice, MenuButton } from '../../ui/Menu'
import { addNode, placeOf, selectedNode, shiftNode, showTree } from './actions'
import { ARROW_IN, type TreeView } from './keys'
import { nodeKinds, typeLabel, type NodeKind } from './node-text'
import { findNodes, selectMatch } from './rows'
import { focusedNpc } from '../../session/cast'

const GROUPS: NodeGroup[][] = [['composite', 'subtree'], ['decorator'], ['condition'], ['action']]
const MOVES = ['left', 'right', 'up', 'down'] as const
const ARROWS = {
  left: [ArrowLeft, 'Alt+ArrowLeft'],
  right: [ArrowRight, 'Alt+ArrowRight'],
  up: [ArrowUp, 'Alt+ArrowUp'],
  down: [ArrowDown, 'Alt+ArrowDown'],
} as const

function Search({ tree, onLeave }: { tree: Tree; onLeave: () => void }): ReactElement {
  const [session, level] = [useSession(), useLevel()]
  const query = useStore(session.shownTree, (state) => state.query)
  const matches = findNodes(level, tree, query)
  const number = 1 + matches.findIndex(({ id }) => id === session.selection.state.node?.id)
  const onKeyDown = (event: KeyboardEvent): void => {
    const steps = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (event.nativeEvent.isComposing || (!steps && event.key !== 'Enter' && event.key !== 'Escape')) return
    event.preventDefault()
    if (steps) return selectMatch(session, tree, steps)
    session.shownTree.setState({ query: '' })
    onLeave()
  }
  return (
    <span className="input tree-search">
      <input
        aria-label={t('treeEditor.find')}
        placeholder={t('treeEditor.find')}
        value={query}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          session.shownTree.setState({ query: target.value })
          selectMatch(session, tree, 0)
        }}
      />
      {query && <span className={`unit ${matches.length === 0 ? 'error' : ''}`}>{`${number}/${matches.length}`}</span>}
    </span>
  )
}

interface ToolsProps {
  tree: Tree
  view: TreeView
  adding: [isOpen: boolean, setOpen: (isOpen: boolean) => void]
  focusTree: () => void
}

export function TreeTools({ tree, view, adding, focusTree }: ToolsProps): ReactElement {
  const [session, level] = [useSession(), useLevel()]
  useStore(session.selection)
  const [place, home] = [selectedNode(session), level.trees.get(focusedNpc(session)?.treeId ?? '')]
  const add = (kind: NodeKind): void => {
    const host = place ?? placeOf(tree, tree.root.id)
    if (host) addNode(session, host, kind)
  }
  return (
    <div className="dock-tools tree-tools">
      <span className="cluster">
        {home && home !== tree && (
          <Button
            label={t('treeEditor.back', { name: home.name })}
            icon={CornerLeftUp}
            iconOnly
            onClick={() => showTree(session, home)}
          />
        )}
        <Select
          label={t('kind.trees')}
          value={tree.id}
          options={optionsOf(level.trees.values())}
          onChange={(id) => showTree(session, level.trees.get(id) ?? tree)}
        />
        <AddTreeMenu />
        <Search tree={tree} onLeave={focusTree} />
      </span>
      <span className="cluster">
        <MenuButton label={t('treeEditor.addNode')} icon={Plus} open={adding} className="sideways">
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
        {MOVES.map((move) => {
          const [icon, chord] = ARROWS[ARROW_IN[view][move]]
          return (
            <Button
              key={move}
              label={t(`treeEditor.${move}`)}
              shortcut={showChord(chord, session.app.state.isMac)}
              icon={icon}
              iconOnly
              tone="plain"
              disabled={!place?.parent}
              onClick={() => place && shiftNode(session, place, move)}
            />
          )
        })}
        <CommandButton id="extract" tone="plain" />
        <CommandButton id="breakpoint" tone="plain" />
        <CommandButton id="foldAll" tone="plain" />
        {view === 'graph' && <CommandButton id="outline" tone="plain" />}
      </span>
    </div>
  )
}
