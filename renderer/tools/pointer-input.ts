import { cellOf, clampCell, distance, type Point } from '@shared/grid/cell'
import { appStore } from '../session/stores/app'
import { openContextMenu } from '../session/stores/context-menu'
import { currentLevel, documentStore } from '../session/stores/document'
import { isSelected, refOf, select, selection, selectionStore } from '../session/stores/selection'
import { isPaintTool, pointerStore, toolState, toolStore } from '../session/stores/tools'
import { panBy, toMap, viewportStore, zoomBy } from '../session/stores/viewport'
import { probeTo } from '../session/live-queries'
import { byCell } from './dragging'
import { pickPaint } from './fill'
import { TOOLS } from './index'
import { hitsAt, legAt, selectHit } from './picking'
import { addWaypoint } from './route'
import type { Gesture, Pointer } from './tool'

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2]
const WHEEL_NOTCH = 1.2

/** Space pans while it is held. If nothing was panned, letting it go plays. */
export const spaceKey = { isHeld: false, hasPanned: false }

let gesture: Gesture | undefined
let lastEvent: { pixel: Point; shift: boolean; control: boolean } | undefined
let panFrom: Point | undefined

function pointerNow(): Pointer | undefined {
  if (!lastEvent) return undefined
  const point = toMap(lastEvent.pixel)
  return { ...lastEvent, point, cell: cellOf(point), mapCell: clampCell(currentLevel(), cellOf(point)) }
}

export function refreshHover(): void {
  const pointer = pointerNow()
  if (gesture) return pointerStore.setState({ point: pointer?.point ?? null })
  const { tool } = toolState()
  const isPanning = panFrom !== undefined || spaceKey.isHeld
  const hover = pointer && !isPanning ? TOOLS[tool].hover?.(pointer) : undefined
  const cursor = panFrom ? 'grabbing' : spaceKey.isHeld ? 'grab' : (hover?.cursor ?? 'crosshair')
  pointerStore.setState({ point: pointer?.point ?? null, ghost: hover?.ghost ?? null, cursor })
}

function endGesture(finish: (ended: Gesture) => void): boolean {
  const ended = gesture
  gesture = undefined
  if (ended) finish(ended)
  pointerStore.setState({ isDragging: false })
  refreshHover()
  return ended !== undefined
}

/** False if there was nothing to cancel. */
export const cancelGesture = (): boolean => endGesture((ended) => ended.cancel?.())

function rightClick(pointer: Pointer, event: MouseEvent): void {
  const { tool } = toolState()
  if (isPaintTool(tool)) return pickPaint(pointer.cell)
  if (tool === 'route' && selection().items.length > 0) return select()
  const [hit] = hitsAt(pointer.point)
  const keepsSelection = !hit || (isSelected(refOf(hit)) && selection().items.length > 1)
  if (!keepsSelection) selectHit(hit)
  openContextMenu('map', event)
}

/** Turns the pointer's events on the canvas into pans, zooms and the tools' gestures. Gives back the way to stop. */
export function listenToPointer(element: HTMLElement): () => void {
  const abort = new AbortController()
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal: abort.signal, passive: false })
  const track = (event: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect()
    const pixel = { x: event.clientX - left, y: event.clientY - top }
    lastEvent = { pixel, shift: event.shiftKey, control: appStore.getState().isMac ? event.metaKey : event.ctrlKey }
    return pixel
  }

  on('pointerdown', (event) => {
    // Taking the focus first lets a field commit what was typed before the selection changes.
    element.focus({ preventScroll: true })
    const pixel = track(event)
    const pointer = pointerNow()
    if (gesture || !pointer) return
    if (event.button === MIDDLE || (event.button === LEFT && spaceKey.isHeld)) {
      panFrom = pixel
      spaceKey.hasPanned = true
    } else if (event.button === LEFT) {
      if (selection().node) selectionStore.setState({ node: null })
      if (event.altKey) probeTo(pointer.mapCell)
      gesture = event.altKey ? { move: byCell(pointer.mapCell, probeTo) } : TOOLS[toolState().tool].press(pointer)
      // A gesture that wants a ghost sets its own as it moves.
      if (gesture)
        pointerStore.setState(isPaintTool(toolState().tool) ? { isDragging: true } : { isDragging: true, ghost: null })
    }
    if (event.button !== RIGHT) element.setPointerCapture(event.pointerId)
    refreshHover()
  })
  on('pointermove', (event) => {
    // The samples between two frames keep a fast curve a curve.
    const samples = gesture && ['brush', 'eraser'].includes(toolState().tool) ? event.getCoalescedEvents() : []
    for (const sample of samples.length > 1 ? samples : [event]) {
      const pixel = track(sample)
      const pointer = pointerNow()
      if (panFrom && distance(panFrom, pixel) > 0) panBy(pixel.x - panFrom.x, pixel.y - panFrom.y)
      else if (pointer) gesture?.move?.(pointer)
      panFrom &&= pixel
    }
    refreshHover()
  })
  on('pointerup', (event) => {
    track(event)
    const pointer = pointerNow()
    const wasBusy = gesture !== undefined || panFrom !== undefined
    panFrom = undefined
    endGesture((ended) => pointer && ended.release?.(pointer))
    if (event.button === RIGHT && pointer && !wasBusy) rightClick(pointer, event)
  })
  on('pointercancel', cancelGesture)
  on('pointerleave', () => {
    lastEvent = undefined
    refreshHover()
  })
  on('contextmenu', (event) => event.preventDefault())
  on('dblclick', () => {
    const pointer = toolState().tool === 'select' ? pointerNow() : undefined
    const leg =
      pointer &&
      hitsAt(pointer.point).every(({ table, part }) => table === 'patrolRoutes' && part === null) &&
      legAt(pointer.point)
    if (pointer && leg) addWaypoint(leg, pointer.mapCell).release?.(pointer)
  })
  on('wheel', (event) => {
    event.preventDefault()
    const pixel = track(event)
    // A wheel moves in notches of 120, and a trackpad smoothly. A pinch arrives as a scroll with Ctrl held.
    const { wheelDeltaY = 0 } = event as WheelEvent & { wheelDeltaY?: number }
    const isWheel = event.deltaX === 0 && wheelDeltaY !== 0 && wheelDeltaY % 120 === 0
    if (isWheel && !event.shiftKey) zoomBy(WHEEL_NOTCH ** (wheelDeltaY / 120), pixel)
    else if (event.ctrlKey || event.metaKey) zoomBy(Math.exp(-event.deltaY / 100), pixel)
    else if (event.shiftKey && event.deltaX === 0) panBy(-event.deltaY, 0)
    else panBy(-event.deltaX, -event.deltaY)
  })

  const subscriptions = [toolStore, viewportStore].map((store) => store.subscribe(refreshHover))
  subscriptions.push(documentStore.subscribe(({ patch }) => patch ?? cancelGesture()))
  return () => {
    abort.abort()
    for (const stop of subscriptions) stop()
  }
}
