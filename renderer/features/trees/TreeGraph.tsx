import { validateTree, type TreeIssue } from '@shared/behavior/validate'
import { lineageOf } from '@shared/edit/tree-edits'
import type { Point } from '@shared/grid/cell'
import type { Tree, TreeNode } from '@shared/model/schema'
import { declarationOf } from '@shared/model/trees/nodes'
import type { NodeStatus } from '@shared/simulation/frame'
import { Handle, Position, ReactFlow, useReactFlow, type Edge, type Node, type NodeProps } from '@xyflow/react'
import '@xyflow/react/dist/base.css'
import { Check, Play, TriangleAlert, X } from 'lucide-react'
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { say, t } from '../../session/language'
import { useLevel, useSession } from '../../ui/hooks'
import { moveNodeTo, openSubtree, placeOf, takesChildren } from './actions'
import { dropAt, layOutTree, NODE_HEIGHT, NODE_WIDTH, type Drop } from './layout'
import { nodeLabel, paramSummary } from './node-text'

type Box = Node<
  { node: TreeNode; label: string; summary: string; status?: NodeStatus; issue?: TreeIssue; side?: Drop['side'] },
  'box'
>

const STATUS_ICONS = { running: Play, success: Check, failure: X, halted: X }
const FIT = { padding: '10px' as const, maxZoom: 1 }

function NodeBox({ data: { node, label, summary, status, issue, side }, selected }: NodeProps<Box>): ReactElement {
  const Icon = issue ? TriangleAlert : status && STATUS_ICONS[status]
  const title = [label, summary, status && t(`nodeStatus.${status}`), issue && say(issue.message)]
    .filter(Boolean)
    .join(' · ')
  const classes = [declarationOf(node.type)?.group, status, issue?.severity, side, selected && 'selected']
  return (
    <div
      className={`tree-node ${classes.filter(Boolean).join(' ')}`}
      role="treeitem"
      aria-selected={selected}
      aria-label={title}
      title={title}
    >
      <Handle type="target" position={Position.Top} isConnectable={false} />
      <strong>{label}</strong>
      {summary && <small>{summary}</small>}
      {Icon && <Icon size={14} aria-hidden />}
      <Handle type="source" position={Position.Bottom} isConnectable={false} />
    </div>
  )
}

const NODE_TYPES = { box: NodeBox }

/** Fits the tree again when its shape or the panel's size changes. */
function KeepFitted({ shape }: { shape: string }): ReactElement {
  const { fitView } = useReactFlow()
  const gauge = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const observer = new ResizeObserver(() => requestAnimationFrame(() => void fitView(FIT)))
    if (gauge.current) observer.observe(gauge.current)
    return () => observer.disconnect()
  }, [fitView, shape])
  return <div ref={gauge} className="tree-gauge" />
}

export function TreeGraph({ tree }: { tree: Tree }): ReactElement {
  const session = useSession()
  const level = useLevel()
  const selectedId = useStore(session.selection, ({ node }) => (node?.treeId === tree.id ? node.id : undefined))
  // As text, so that a tick that changes no status draws nothing again.
  const statusText = useStore(session.live, ({ frame }) =>
    JSON.stringify(frame?.focus?.treeId === tree.id ? frame.focus.nodes : (frame?.focus?.subtrees[tree.id] ?? {})),
  )
  const statuses = useMemo(() => new Map<string, NodeStatus>(Object.entries(JSON.parse(statusText))), [statusText])
  const laidOut = useMemo(() => layOutTree(tree.root), [tree])
  const issues = useMemo(
    () => validateTree(tree, level).sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error')),
    [tree, level],
  )
  const [drag, setDrag] = useState<{ id: string; position: Point }>()

  const dropFor = (id: string, position: Point): Drop | undefined => {
    const dragged = placeOf(tree, id)?.node
    const home = laidOut.find(({ node }) => node === dragged)
    if (!dragged || !home || Math.hypot(home.x - position.x, home.y - position.y) < NODE_HEIGHT / 2) return undefined
    return dropAt(
      laidOut.filter(({ node }) => lineageOf(dragged, node.id).length === 0),
      dragged,
      position,
      takesChildren,
    )
  }
  const drop = drag && dropFor(drag.id, drag.position)
  const size = { width: NODE_WIDTH, height: NODE_HEIGHT }
  const nodes = laidOut.map(({ node, parent, x, y }): Box => ({
    id: node.id,
    type: 'box',
    position: drag?.id === node.id ? drag.position : { x, y },
    ...size,
    measured: size,
    selected: node.id === selectedId,
    draggable: parent !== undefined,
    data: {
      node,
      label: nodeLabel(level, node),
      summary: paramSummary(node, level),
      status: statuses.get(node.id),
      issue: issues.find(({ nodeId }) => nodeId === node.id),
      side: drop?.targetId === node.id ? drop.side : undefined,
    },
  }))
  const edges = laidOut.flatMap(({ node, parent }): Edge[] => {
    const isRunning = statuses.get(node.id) === 'running'
    return parent
      ? [
          {
            id: node.id,
            source: parent.id,
            target: node.id,
            type: 'step',
            className: isRunning ? 'running' : '',
            zIndex: Number(isRunning),
            pathOptions: { offset: 4 },
          } as Edge,
        ]
      : []
  })
  return (
    <ReactFlow<Box>
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      minZoom={0.15}
      nodesConnectable={false}
      nodesFocusable={false}
      edgesFocusable={false}
      disableKeyboardA11y
      deleteKeyCode={null}
      panActivationKeyCode={null}
      selectionKeyCode={null}
      zoomOnDoubleClick={false}
      autoPanOnNodeDrag={false}
      proOptions={{ hideAttribution: true }}
      onNodeClick={(_, { id }) => session.selection.selectNode(tree.id, id)}
      onNodeDoubleClick={(_, { data }) => openSubtree(session, data.node)}
      onNodeContextMenu={(event, { id }) => {
        session.selection.selectNode(tree.id, id)
        session.contextMenu.open('entry', event)
      }}
      onPaneClick={() => session.selection.clearNode()}
      onNodeDrag={(_, { id, position }) => setDrag({ id, position })}
      onNodeDragStop={(_, { id, position }) => {
        const [place, target] = [placeOf(tree, id), dropFor(id, position)]
        setDrag(undefined)
        if (place && target) moveNodeTo(session, place, target.parentId, target.index)
        else session.selection.selectNode(tree.id, id)
      }}
    >
      <KeepFitted shape={`${tree.id} ${laidOut.map(({ x, y }) => x + y).join()}`} />
    </ReactFlow>
  )
}
