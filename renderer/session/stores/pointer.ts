import type { Cell, Point } from '@shared/grid/cell'
import type { Mask } from '@shared/grid/mask'
import { Store } from './store'
import type { Message } from '@shared/text/message'
import type { Ref } from './selection'

export interface Pointer {
  /** In cells. */
  point: Point
  /** May lie off the map. */
  cell: Cell
  /** The nearest cell on the map. */
  mapCell: Cell
  shift: boolean
  /** Ctrl, or Command on macOS. */
  control: boolean
}

export interface PointerSample extends Pick<Pointer, 'shift' | 'control'> {
  pixel: Point
}

/** The state of a tool while the button is down. */
export interface Gesture {
  move?(pointer: Pointer): void
  release?(pointer: Pointer): void
  cancel?(): void
}

/** What follows the pointer. It changes on every move, so few things listen to it. */
export interface PointerState {
  /** In cells; null when the pointer is off the canvas. */
  point: Point | null
  /** The cells that a click or the drag under way would affect. */
  ghost: Mask | null
  /** What is wrong with placing something on the ghost. */
  warning: Message | null
  /** The object under the pointer, while the tool in hand could pick it up. */
  pointed: Ref | null
  cursor: string
  isDragging: boolean
}

export class PointerStore extends Store<PointerState> {
  gesture: Gesture | undefined
  /** Where on the canvas the pointer last was, and with which keys. */
  lastSample: PointerSample | undefined
  panFrom: Point | undefined
  /** Space pans while it is held. If nothing was panned, letting it go plays. */
  space = { isHeld: false, hasPanned: false }

  constructor() {
    super({ point: null, ghost: null, warning: null, pointed: null, cursor: 'default', isDragging: false })
  }
}
