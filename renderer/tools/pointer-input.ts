import { cellOf, clampCell, distance } from '@shared/grid/cell'
import { probeTo } from '../features/probe/actions'
import type { Session } from '../session/session'
import type { Gesture, Pointer, PointerSample } from '../session/stores/pointer'
import { refOf, sameRef } from '../session/stores/selection'
import { isPaintTool } from '../session/stores/tools'
import { byCell } from './dragging'
import { pickPaint } from './fill'
import { TOOLS } from './index'
import { hitsAt } from './picking'
import { selectHit } from '../objects/parts/hits'
import { addWaypoint, legAt } from '../objects/patrol-route'

// What the pointer does on the canvas, apart from the events that report it.

function pointerAt({ viewport, level }: Session, { pixel, shift, control }: PointerSample): Pointer {
  const point = viewport.toMap(pixel)
  return { point, cell: cellOf(point), mapCell: clampCell(level, cellOf(point)), shift, control }
}

export function refreshHover(session: Session): void {
  const { lastSample, gesture, panFrom, space } = session.pointer
  const pointer = lastSample && pointerAt(session, lastSample)
  if (gesture) return session.pointer.setState({ point: pointer?.point ?? null })
  const isPanning = panFrom !== undefined || space.isHeld
  const hover = pointer && !isPanning ? TOOLS[session.tools.tool].hover?.(session, pointer) : undefined
  const cursor = panFrom ? 'grabbing' : space.isHeld ? 'grab' : (hover?.cursor ?? 'crosshair')
  const [hit] = pointer && hover?.cursor === 'move' ? hitsAt(session, pointer.point) : []
  const [pointed, before] = [hit ? refOf(hit) : null, session.pointer.state.pointed]
  session.pointer.setState({
    point: pointer?.point ?? null,
    ghost: hover?.ghost ?? null,
    warning: hover?.warning ?? null,
    pointed: pointed && before && sameRef(pointed, before) ? before : pointed,
    cursor,
  })
}

function startGesture({ pointer, tools }: Session, gesture: Gesture | undefined): void {
  pointer.gesture = gesture
  // A gesture that wants a ghost sets its own as it moves.
  if (gesture)
    pointer.setState(
      isPaintTool(tools.tool) ? { isDragging: true } : { isDragging: true, ghost: null, warning: null, pointed: null },
    )
}

function endGesture(session: Session, finish: (ended: Gesture) => void): boolean {
  const ended = session.pointer.gesture
  session.pointer.gesture = undefined
  if (ended) finish(ended)
  session.pointer.setState({ isDragging: false })
  refreshHover(session)
  return ended !== undefined
}

/** Gives the press to the tool in hand. */
export function pressPointer(session: Session, sample: PointerSample): void {
  session.selection.clearNode()
  startGesture(session, TOOLS[session.tools.tool].press(session, pointerAt(session, sample)))
}

export function startProbe(session: Session, sample: PointerSample): void {
  const { mapCell } = pointerAt(session, sample)
  session.selection.clearNode()
  probeTo(session, mapCell)
  startGesture(session, { move: byCell(mapCell, (cell) => probeTo(session, cell)) })
}

export function startPan({ pointer }: Session, { pixel }: PointerSample): void {
  pointer.panFrom = pixel
  pointer.space.hasPanned = true
}

export function movePointer(session: Session, sample: PointerSample): void {
  const [{ panFrom, gesture }, { pixel }] = [session.pointer, sample]
  if (panFrom && distance(panFrom, pixel) > 0) session.viewport.panBy(pixel.x - panFrom.x, pixel.y - panFrom.y)
  else gesture?.move?.(pointerAt(session, sample))
  session.pointer.panFrom &&= pixel
}

export function releasePointer(session: Session, sample: PointerSample): void {
  session.pointer.panFrom = undefined
  endGesture(session, (ended) => ended.release?.(pointerAt(session, sample)))
}

/** False if there was nothing to cancel. */
export const cancelGesture = (session: Session): boolean => endGesture(session, (ended) => ended.cancel?.())

/** Answers whether the context menu should open. */
export function rightClick(session: Session, sample: PointerSample): boolean {
  const [{ selection, tools }, { cell, point }] = [session, pointerAt(session, sample)]
  selection.clearNode()
  if (isPaintTool(tools.tool)) {
    pickPaint(session, cell)
    return false
  }
  if (tools.tool === 'route' && selection.state.items.length > 0) {
    selection.clear()
    return false
  }
  const [hit] = hitsAt(session, point)
  const keepsSelection = !hit || (selection.has(refOf(hit)) && selection.state.items.length > 1)
  if (!keepsSelection) selectHit(session, hit)
  return true
}

/** With Select, adds a waypoint on a route's leg. */
export function doubleClick(session: Session, sample: PointerSample): void {
  if (session.tools.tool !== 'select') return
  const pointer = pointerAt(session, sample)
  const isOnlyOnLegs = hitsAt(session, pointer.point).every(
    ({ table, part }) => table === 'patrolRoutes' && part === null,
  )
  const leg = isOnlyOnLegs && legAt(session, pointer.point)
  if (leg) addWaypoint(session, leg, pointer.mapCell).release?.(pointer)
}
