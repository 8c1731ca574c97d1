import { lineageOf } from '@shared/edit/tree-edits'
import type { Tree } from '@shared/model/schema'
import { declarationOf } from '@shared/model/trees/nodes'
import { nodesOf } from '@shared/model/trees/tree'
import { Braces, Diamond, ListOrdered, Package, Rows3, Split, Zap, type LucideIcon } from 'lucide-react'
import { useEffect, useRef, useState, type PointerEvent, type ReactElement } from 'react'
import { t } from '../../session/language'
import { useSession } from '../../ui/hooks'
import { moveNodeTo, openSubtree, placeOf, takesChildren } from './actions'
import { dropOn, type Drop } from './layout'
import { FoldButton, followedOf, StatusMark, useFaces, type NodeFace } from './NodeFace'

const [ROW, INDENT, DEEPEST] = [20, 12, 10]
/** By type, or else by group. */
const ICONS: Partial<Record<string, LucideIcon>> = {
  sequence: ListOrdered,
  selector: Split,
  parallel: Rows3,
  decorator: Braces,
  subtree: Package,
  condition: Diamond,
  action: Zap,
}

/** `rows` counts from the top of the list. The middle of a branch's row means inside it. */
function dropAtRow(faces: NodeFace[], dragged: NodeFace, rows: number): Drop | undefined {
  const index = Math.min(faces.length - 1, Math.max(0, Math.floor(rows)))
  const [target, share] = [faces[index], rows - index]
  if (lineageOf(dragged.node, target.node.id).length > 0) return undefined
  const isOpen = target.node.children.length > 0 && !target.isFolded
  const isInside = takesChildren(target.node) && (!target.parent || (share > 0.25 && (isOpen || share < 0.75)))
  return dropOn(target, dragged.node, isInside ? 'inside' : share < 0.5 ? 'before' : 'after')
}

export function TreeOutline({ tree, onPoint }: { tree: Tree; onPoint: (id: string | null) => void }): ReactElement {
  const session = useSession()
  const faces = useFaces(tree)
  const list = useRef<HTMLDivElement>(null)
  const [drop, setDrop] = useState<Drop>()
  const followed = followedOf(faces)
  const [row, isSelected] = [followed ? faces.indexOf(followed) : -1, followed?.isSelected]
  useEffect(() => {
    // Rows must not slip away from under a pointer that is reading them.
    if (isSelected || !list.current?.matches(':hover'))
      list.current?.children[row]?.scrollIntoView({ block: 'nearest' })
  }, [row, isSelected])

  const drag = ({ currentTarget, pointerId, clientY }: PointerEvent, face: NodeFace): void => {
    if (!currentTarget.hasPointerCapture(pointerId) || !list.current) return
    const [box, view] = [list.current.getBoundingClientRect(), list.current.parentElement]
    const { top = 0, bottom = 0 } = view?.getBoundingClientRect() ?? {}
    view?.scrollBy(0, clientY < top + ROW ? -ROW / 2 : clientY > bottom - ROW ? ROW / 2 : 0)
    setDrop(dropAtRow(faces, face, (clientY - box.top) / ROW))
  }
  const release = ({ node }: NodeFace): void => {
    const place = placeOf(tree, node.id)
    if (place && drop) moveNodeTo(session, place, drop.parentId, drop.index)
  }
  return (
    <div ref={list} onPointerLeave={() => onPoint(null)}>
      {faces.map((face) => {
        const { node, depth, label, summary, earlier, isFolded } = face
        const Icon = ICONS[node.type] ?? ICONS[declarationOf(node.type)?.group ?? ''] ?? Braces
        return (
          <div
            key={node.id}
            className={`tree-row ${face.classes} ${drop?.targetId === node.id ? drop.side : ''}`}
            style={{ height: ROW, paddingLeft: 10 + INDENT * Math.min(depth, DEEPEST) }}
            role="treeitem"
            aria-level={depth + 1}
            aria-selected={face.isSelected}
            aria-expanded={node.children.length > 0 ? !isFolded : undefined}
            aria-label={face.title}
            onPointerEnter={() => onPoint(node.id)}
            onPointerDown={(event) => {
              session.selection.selectNode(tree.id, node.id)
              if (event.button === 0 && face.parent) event.currentTarget.setPointerCapture(event.pointerId)
            }}
            onPointerMove={(event) => drag(event, face)}
            onPointerUp={() => release(face)}
            onLostPointerCapture={() => setDrop(undefined)}
            onDoubleClick={() => openSubtree(session, node)}
            onContextMenu={(event) => session.contextMenu.open('entry', event)}
          >
            {node.children.length > 0 ? <FoldButton tree={tree} face={face} /> : <span className="fold" />}
            <Icon size={12} className="kind" aria-hidden />
            <span className="grow" title={face.title}>
              {label} <span className="dim">{summary}</span>
            </span>
            {isFolded && <span className="count">{nodesOf(node).length - 1}</span>}
            {earlier && (
              <time className="dim">
                {earlier.seconds.toFixed(1)} {t('unit.seconds')}
              </time>
            )}
            <StatusMark face={face} />
          </div>
        )
      })}
    </div>
  )
}
