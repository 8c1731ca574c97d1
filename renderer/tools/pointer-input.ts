import { cellOf, clampCell, distance, type Point } from '@shared/grid/cell'
import { probeTo } from '../features/probe/actions'
import type { Session } from '../session/session'
import type { Gesture, Pointer } from '../session/stores/pointer'
import { refOf } from '../session/stores/selection'
import { isPaintTool } from '../session/stores/tools'
import { byCell } from './dragging'
import { pickPaint } from './fill'
import { TOOLS } from './index'
import { hitsAt } from './picking'
import { selectHit } from '../objects/parts/hits'
import { addWaypoint, legAt } from '../objects/patrol-route'

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2]
const WHEEL_NOTCH = 1.2

function pointerNow(session: Session): Pointer | undefined {
  if (!session.pointer.lastSample) return undefined
  const point = session.viewport.toMap(session.pointer.lastSample.pixel)
  return { ...session.pointer.lastSample, point, cell: cellOf(point), mapCell: clampCell(session.level, cellOf(point)) }
}

export function refreshHover(session: Session): void {
  const pointer = pointerNow(session)
  if (session.pointer.gesture) return session.pointer.setState({ point: pointer?.point ?? null })
  const { tool } = session.tools.state
  const isPanning = session.pointer.panFrom !== undefined || session.pointer.space.isHeld
  const hover = pointer && !isPanning ? TOOLS[tool].hover?.(session, pointer) : undefined
  const cursor = session.pointer.panFrom
    ? 'grabbing'
    : session.pointer.space.isHeld
      ? 'grab'
      : (hover?.cursor ?? 'crosshair')
  session.pointer.setState({ point: pointer?.point ?? null, ghost: hover?.ghost ?? null, cursor })
}

function endGesture(session: Session, finish: (ended: Gesture) => void): boolean {
  const ended = session.pointer.gesture
  session.pointer.gesture = undefined
  if (ended) finish(ended)
  session.pointer.setState({ isDragging: false })
  refreshHover(session)
  return ended !== undefined
}

/** False if there was nothing to cancel. */
export const cancelGesture = (session: Session): boolean => endGesture(session, (ended) => ended.cancel?.())

function rightClick(session: Session, pointer: Pointer, event: MouseEvent): void {
  const { tool } = session.tools.state
  if (isPaintTool(tool)) return pickPaint(session, pointer.cell)
  if (tool === 'route' && session.selection.state.items.length > 0) return session.selection.clear()
  const [hit] = hitsAt(session, pointer.point)
  const keepsSelection = !hit || (session.selection.has(refOf(hit)) && session.selection.state.items.length > 1)
  if (!keepsSelection) selectHit(session, hit)
  session.contextMenu.open('map', event)
}

/** Turns the pointer's events on the canvas into pans, zooms and the tools' gestures. Gives back the way to stop. */
export function listenToPointer(session: Session, element: HTMLElement): () => void {
  const abort = new AbortController()
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal: abort.signal, passive: false })
  const track = (event: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect()
    const pixel = { x: event.clientX - left, y: event.clientY - top }
    session.pointer.lastSample = {
      pixel,
      shift: event.shiftKey,
      control: session.app.state.isMac ? event.metaKey : event.ctrlKey,
    }
    return pixel
  }

  on('pointerdown', (event) => {
    // Taking the focus first lets a field commit what was typed before the selection changes.
    element.focus({ preventScroll: true })
    const pixel = track(event)
    const pointer = pointerNow(session)
    if (session.pointer.gesture || !pointer) return
    if (event.button === MIDDLE || (event.button === LEFT && session.pointer.space.isHeld)) {
      session.pointer.panFrom = pixel
      session.pointer.space.hasPanned = true
    } else if (event.button === LEFT) {
      session.selection.clearNode()
      if (event.altKey) probeTo(session, pointer.mapCell)
      session.pointer.gesture = event.altKey
        ? { move: byCell(pointer.mapCell, (cell) => probeTo(session, cell)) }
        : TOOLS[session.tools.tool].press(session, pointer)
      // A gesture that wants a ghost sets its own as it moves.
      if (session.pointer.gesture)
        session.pointer.setState(
          isPaintTool(session.tools.tool) ? { isDragging: true } : { isDragging: true, ghost: null },
        )
    }
    if (event.button !== RIGHT) element.setPointerCapture(event.pointerId)
    refreshHover(session)
  })
  on('pointermove', (event) => {
    // The samples between two frames keep a fast curve a curve.
    const samples =
      session.pointer.gesture && ['brush', 'eraser'].includes(session.tools.tool) ? event.getCoalescedEvents() : []
    for (const sample of samples.length > 1 ? samples : [event]) {
      const pixel = track(sample)
      const pointer = pointerNow(session)
      if (session.pointer.panFrom && distance(session.pointer.panFrom, pixel) > 0)
        session.viewport.panBy(pixel.x - session.pointer.panFrom.x, pixel.y - session.pointer.panFrom.y)
      else if (pointer) session.pointer.gesture?.move?.(pointer)
      session.pointer.panFrom &&= pixel
    }
    refreshHover(session)
  })
  on('pointerup', (event) => {
    track(event)
    const pointer = pointerNow(session)
    const wasBusy = session.pointer.gesture !== undefined || session.pointer.panFrom !== undefined
    session.pointer.panFrom = undefined
    endGesture(session, (ended) => pointer && ended.release?.(pointer))
    if (event.button === RIGHT && pointer && !wasBusy) rightClick(session, pointer, event)
  })
  on('pointercancel', () => cancelGesture(session))
  on('pointerleave', () => {
    session.pointer.lastSample = undefined
    refreshHover(session)
  })
  on('contextmenu', (event) => event.preventDefault())
  on('dblclick', () => {
    const pointer = session.tools.tool === 'select' ? pointerNow(session) : undefined
    const leg =
      pointer &&
      hitsAt(session, pointer.point).every(({ table, part }) => table === 'patrolRoutes' && part === null) &&
      legAt(session, pointer.point)
    if (pointer && leg) addWaypoint(session, leg, pointer.mapCell).release?.(pointer)
  })
  on('wheel', (event) => {
    event.preventDefault()
    const pixel = track(event)
    // A wheel moves in notches of 120, and a trackpad smoothly. A pinch arrives as a scroll with Ctrl held.
    const { wheelDeltaY = 0 } = event as WheelEvent & { wheelDeltaY?: number }
    const isWheel = event.deltaX === 0 && wheelDeltaY !== 0 && wheelDeltaY % 120 === 0
    if (isWheel && !event.shiftKey) session.viewport.zoomBy(WHEEL_NOTCH ** (wheelDeltaY / 120), pixel)
    else if (event.ctrlKey || event.metaKey) session.viewport.zoomBy(Math.exp(-event.deltaY / 100), pixel)
    else if (event.shiftKey && event.deltaX === 0) session.viewport.panBy(-event.deltaY, 0)
    else session.viewport.panBy(-event.deltaX, -event.deltaY)
  })

  const subscriptions = [session.tools, session.viewport].map((store) => store.subscribe(() => refreshHover(session)))
  subscriptions.push(session.document.subscribe(({ patch }) => patch ?? cancelGesture(session)))
  return () => {
    abort.abort()
    for (const stop of subscriptions) stop()
  }
}
