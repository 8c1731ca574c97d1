import { lineageOf } from '@shared/edit/tree-edits'
import type { Point } from '@shared/grid/cell'
import type { Tree } from '@shared/model/schema'
import { Handle, Position, ReactFlow, useReactFlow, type Edge, type Node, type NodeProps } from '@xyflow/react'
import '@xyflow/react/dist/base.css'
import { Maximize } from 'lucide-react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { useSession } from '../../ui/hooks'
import { moveNodeTo, openSubtree, placeOf, takesChildren } from './actions'
import {
  dropAt,
  layOutTree,
  LEAST_LEGIBLE_ZOOM,
  NODE_HEIGHT,
  NODE_WIDTH,
  viewOfTree,
  zoomToFit,
  type Drop,
} from './layout'
import { FoldButton, followedOf, StatusMark, useFaces, type NodeFace } from './NodeFace'

type Box = Node<{ tree: Tree; face: NodeFace; side?: Drop['side'] }, 'box'>

function NodeBox({ data: { tree, face, side } }: NodeProps<Box>): ReactElement {
  const { node, label, summary, title, isFolded } = face
  return (
    <div
      className={`tree-node ${face.classes} ${side ?? ''}`}
      role="treeitem"
      aria-selected={face.isSelected}
      aria-expanded={node.children.length > 0 ? !isFolded : undefined}
      aria-label={title}
      title={title}
    >
      <Handle type="target" position={Position.Top} isConnectable={false} />
      <strong>{label}</strong>
      {summary && <small>{summary}</small>}
      <StatusMark face={face} />
      {node.children.length > 0 && <FoldButton tree={tree} face={face} />}
      <Handle type="source" position={Position.Bottom} isConnectable={false} />
    </div>
  )
}

const LEAST_ZOOM = 0.1
const NODE_TYPES = { box: NodeBox }

/** Fits the tree again when its shape or the panel's size changes, and keeps one node in view. */
function KeepFitted({ shape, followed }: { shape: string; followed: Point | undefined }): ReactElement {
  const { setViewport, getViewport } = useReactFlow()
  const gauge = useRef<HTMLDivElement>(null)
  const [size, setSize] = useState({ width: 0, height: 0 })
  const [showsAll, setShowsAll] = useState(false)
  const fitted = useRef('')
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect))
    if (gauge.current) observer.observe(gauge.current)
    return () => observer.disconnect()
  }, [])
  const { x, y } = followed ?? {}
  useEffect(() => {
    const key = `${shape} ${size.width} ${size.height} ${showsAll}`
    const shown = x === undefined || y === undefined ? undefined : { x, y }
    if (size.width > 0)
      void setViewport(
        viewOfTree(
          JSON.parse(shape),
          size,
          showsAll ? LEAST_ZOOM : LEAST_LEGIBLE_ZOOM,
          shown,
          key === fitted.current ? getViewport() : undefined,
        ),
      )
    fitted.current = key
  }, [setViewport, getViewport, shape, size, showsAll, x, y])
  return (
    <div ref={gauge} className="tree-gauge">
      {size.width > 0 && zoomToFit(JSON.parse(shape), size) < LEAST_LEGIBLE_ZOOM && (
        <Button
          label={t('treeEditor.showAll')}
          icon={Maximize}
          pressed={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        />
      )}
    </div>
  )
}

export function TreeGraph({ tree, onPoint }: { tree: Tree; onPoint: (id: string | null) => void }): ReactElement {
  const session = useSession()
  const laidOut = layOutTree(useFaces(tree))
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
  const nodes = laidOut.map(({ x, y, ...face }): Box => ({
    id: face.node.id,
    type: 'box',
    position: drag?.id === face.node.id ? drag.position : { x, y },
    ...size,
    measured: size,
    selected: face.isSelected,
    draggable: face.parent !== undefined,
    data: { tree, face, side: drop?.targetId === face.node.id ? drop.side : undefined },
  }))
  const edges = laidOut.flatMap(({ node, parent, status }): Edge[] =>
    parent
      ? [
          {
            id: node.id,
            source: parent.id,
            target: node.id,
            type: 'step',
            className: status === 'running' ? 'running' : '',
            pathOptions: { offset: 0 },
          } as Edge,
        ]
      : [],
  )
  const extent = {
    width: Math.max(...laidOut.map(({ x }) => x)) + NODE_WIDTH,
    height: Math.max(...laidOut.map(({ y }) => y)) + NODE_HEIGHT,
  }
  return (
    <ReactFlow<Box>
      nodes={nodes}
      // The running line is drawn last, and so on top of those that it shares a stretch with.
      edges={edges.sort((a, b) => Number(Boolean(a.className)) - Number(Boolean(b.className)))}
      nodeTypes={NODE_TYPES}
      minZoom={LEAST_ZOOM}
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
      onNodeDoubleClick={(_, { data }) => openSubtree(session, data.face.node)}
      onNodeMouseEnter={(_, { id }) => onPoint(id)}
      onNodeMouseLeave={() => onPoint(null)}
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
      <KeepFitted shape={JSON.stringify({ ...extent, id: tree.id })} followed={followedOf(laidOut)} />
    </ReactFlow>
  )
}
