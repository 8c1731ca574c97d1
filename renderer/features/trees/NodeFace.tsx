import { toSeconds } from '@shared/behavior/ticks'
import { validateTree, type TreeIssue } from '@shared/behavior/validate'
import type { Tree } from '@shared/model/schema'
import { declarationOf } from '@shared/model/trees/nodes'
import { nodesOf } from '@shared/model/trees/tree'
import type { NodeStatus } from '@shared/simulation/frame'
import { Ban, Check, ChevronDown, ChevronRight, Pause, Play, TriangleAlert } from 'lucide-react'
import { useMemo, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { say, t } from '../../session/language'
import { useLevel, useSession } from '../../ui/hooks'
import { hasBreakpoint } from '../why/actions'
import { nodeLabel, paramSummary } from './node-text'
import { findNodes, rowsOf, type TreeRow } from './rows'

/** A node's result, and the tick of it if that is not the one shown. */
type Result = [status: NodeStatus, earlierTick: number | null]

/** What both views show of a node. */
export type NodeFace = TreeRow & {
  label: string
  summary: string
  /** On the tick that is shown. */
  status?: NodeStatus
  /** The last result of a node that this tick did not reach. */
  earlier?: { status: NodeStatus; seconds: number }
  issue?: TreeIssue
  isSelected: boolean
  title: string
  classes: string
}

export const STATUS_ICONS = { running: Play, success: Check, failure: Ban, halted: Pause }

export function useFaces(tree: Tree): NodeFace[] {
  const [session, level] = [useSession(), useLevel()]
  const { query } = useStore(session.shownTree)
  useStore(session.live, (live) => live.breakpoints)
  const selectedId = useStore(session.selection, ({ node }) => (node?.treeId === tree.id ? node.id : undefined))
  // As text, so that a tick that changes no result draws nothing again.
  const resultText = useStore(session.live, ({ frame }) => {
    const reports = frame?.why && Object.hasOwn(frame.why.nodes, tree.id) ? frame.why.nodes[tree.id] : {}
    return JSON.stringify(
      Object.entries(reports).flatMap(([id, { last }]) =>
        last ? [[id, [last.status, last.tick === frame?.tick ? null : last.tick]]] : [],
      ),
    )
  })
  const results = useMemo(() => new Map<string, Result>(JSON.parse(resultText)), [resultText])
  const issues = useMemo(
    () => validateTree(tree, level).sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error')),
    [tree, level],
  )
  const matches = new Set(findNodes(level, tree, query))
  return rowsOf(session, tree).map((row) => {
    const { node, isFolded } = row
    // A folded branch stands for all that it hides.
    const meant = isFolded ? nodesOf(node) : [node]
    const [[last, tick] = [], issue] = [
      results.get(node.id),
      issues.find(({ nodeId }) => meant.some(({ id }) => id === nodeId)),
    ]
    const [label, summary, status] = [
      nodeLabel(level, node),
      paramSummary(node, level),
      tick === null ? last : undefined,
    ]
    const classes = [
      ...[declarationOf(node.type)?.group, status, issue?.severity, node.id === selectedId && 'selected'],
      meant.some((each) => matches.has(each)) && 'match',
      meant.some(({ id }) => hasBreakpoint(session, { treeId: tree.id, id })) && 'breakpoint',
      isFolded && 'folded',
    ]
    return {
      ...{ ...row, label, summary, status, issue, isSelected: node.id === selectedId },
      earlier: last && typeof tick === 'number' ? { status: last, seconds: toSeconds(tick) } : undefined,
      title: [label, summary, status && t(`nodeStatus.${status}`), issue && say(issue.message)]
        .filter(Boolean)
        .join(' · '),
      classes: classes.filter(Boolean).join(' '),
    }
  })
}

/** The node to keep in view: the selected one, or else the deepest that runs. */
export const followedOf = <Face extends NodeFace>(faces: Face[]): Face | undefined =>
  faces.find(({ isSelected }) => isSelected) ?? faces.findLast(({ status }) => status === 'running')

export function StatusMark({ face: { issue, status, earlier } }: { face: NodeFace }): ReactElement | null {
  const shown = status ?? earlier?.status
  const Icon = issue ? TriangleAlert : shown && STATUS_ICONS[shown]
  const tone = issue?.severity ?? `${shown} ${earlier ? 'earlier' : ''}`
  return Icon ? <Icon size={12} className={`status-mark ${tone}`} aria-hidden /> : null
}

export function FoldButton({ tree, face }: { tree: Tree; face: NodeFace }): ReactElement {
  const [session, { node, label, isFolded }] = [useSession(), face]
  const Icon = isFolded ? ChevronRight : ChevronDown
  return (
    <button
      className="fold nodrag"
      tabIndex={-1}
      aria-label={t(isFolded ? 'treeEditor.unfold' : 'treeEditor.fold', { name: label })}
      onPointerDown={(event) => event.stopPropagation()}
      // The keys stay with the tree.
      onMouseDown={(event) => event.preventDefault()}
      onDoubleClick={(event) => event.stopPropagation()}
      onClick={(event) => {
        event.stopPropagation()
        session.shownTree.setFolded(tree, [node], !isFolded)
      }}
    >
      <Icon size={12} aria-hidden />
    </button>
  )
}
