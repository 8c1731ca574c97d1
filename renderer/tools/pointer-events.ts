import type { Session } from '../session/session'
import type { PointerSample } from '../session/stores/pointer'
import { subscribeToAll } from '../session/stores/store'
import {
  cancelGesture,
  doubleClick,
  movePointer,
  pressPointer,
  refreshHover,
  releasePointer,
  rightClick,
  startPan,
  startProbe,
} from './pointer-input'

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2]
const WHEEL_NOTCH = 1.2

/** Turns the pointer's events on the canvas into pans, zooms and the tools' gestures. Gives back the way to stop. */
export function listenToPointer(session: Session, element: HTMLElement): () => void {
  const { pointer, tools, viewport } = session
  const abort = new AbortController()
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal: abort.signal, passive: false })
  const sampleOf = (event: MouseEvent): PointerSample => {
    const { left, top } = element.getBoundingClientRect()
    const pixel = { x: event.clientX - left, y: event.clientY - top }
    return { pixel, shift: event.shiftKey, control: session.app.state.isMac ? event.metaKey : event.ctrlKey }
  }
  const track = (event: MouseEvent): PointerSample => (pointer.lastSample = sampleOf(event))

  on('pointerdown', (event) => {
    // Taking the focus first lets a field commit what was typed before the selection changes.
    element.focus({ preventScroll: true })
    const sample = track(event)
    if (pointer.gesture) return
    if (event.button === MIDDLE || (event.button === LEFT && pointer.space.isHeld)) startPan(session, sample)
    else if (event.button === LEFT && event.altKey) startProbe(session, sample)
    else if (event.button === LEFT) pressPointer(session, sample)
    if (event.button !== RIGHT) element.setPointerCapture(event.pointerId)
    refreshHover(session)
  })
  on('pointermove', (event) => {
    // The samples between two frames keep a fast curve a curve.
    const events = pointer.gesture && ['brush', 'eraser'].includes(tools.tool) ? event.getCoalescedEvents() : []
    for (const each of events.length > 1 ? events : [event]) movePointer(session, track(each))
    refreshHover(session)
  })
  on('pointerup', (event) => {
    const wasBusy = pointer.gesture !== undefined || pointer.panFrom !== undefined
    const sample = track(event)
    releasePointer(session, sample)
    if (event.button === RIGHT && !wasBusy && rightClick(session, sample)) session.contextMenu.open('map', event)
  })
  // Reached with Tab, the map is what the keys then act on. A pan leaves the selected node alone.
  on('keyup', ({ key }) => key === 'Tab' && session.selection.clearNode())
  on('pointercancel', () => cancelGesture(session))
  on('pointerleave', () => {
    pointer.lastSample = undefined
    refreshHover(session)
  })
  on('contextmenu', (event) => event.preventDefault())
  on('dblclick', () => pointer.lastSample && doubleClick(session, pointer.lastSample))
  on('wheel', (event) => {
    event.preventDefault()
    const { pixel } = track(event)
    // A wheel moves in notches of 120, and a trackpad smoothly. A pinch arrives as a scroll with Ctrl held.
    const { wheelDeltaY = 0 } = event as WheelEvent & { wheelDeltaY?: number }
    const isWheel = event.deltaX === 0 && wheelDeltaY !== 0 && wheelDeltaY % 120 === 0
    if (isWheel && !event.shiftKey) viewport.zoomBy(WHEEL_NOTCH ** (wheelDeltaY / 120), pixel)
    else if (event.ctrlKey || event.metaKey) viewport.zoomBy(Math.exp(-event.deltaY / 100), pixel)
    else if (event.shiftKey && event.deltaX === 0) viewport.panBy(-event.deltaY, 0)
    else viewport.panBy(-event.deltaX, -event.deltaY)
  })

  const subscriptions = [
    subscribeToAll([tools, viewport], () => refreshHover(session)),
    session.document.subscribe(({ patch }) => patch ?? cancelGesture(session)),
  ]
  return () => {
    abort.abort()
    for (const stop of subscriptions) stop()
  }
}
