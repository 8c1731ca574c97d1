import type { Cell, Point } from '@shared/grid/cell'
import type { Mask } from '@shared/grid/mask'
import { message } from '@shared/text/message'
import { notify } from '../session/stores/app'
import type { Transaction } from '../session/stores/document'
import { isEditable } from '../session/stores/layers'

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

/** The state of a tool while the button is down. */
export interface Gesture {
  move?(pointer: Pointer): void
  release?(pointer: Pointer): void
  cancel?(): void
}

export interface Hover {
  ghost?: Mask
  cursor?: string
}

/** A tool at rest. A press may start a gesture. */
export interface Tool {
  press(pointer: Pointer): Gesture | undefined
  hover?(pointer: Pointer): Hover
}

/** A gesture that edits: releasing makes it one undo step, and Escape takes it back. */
export const editing = (
  transaction: Transaction,
  move?: (pointer: Pointer) => void,
  done?: (pointer: Pointer) => void,
): Gesture => ({
  move,
  release: (pointer) => {
    transaction.commit()
    done?.(pointer)
  },
  cancel: () => transaction.cancel(),
})

/** Whether the layer may be edited. If not, says so. */
export function mayEdit(key: string, name: string): boolean {
  if (!isEditable(key)) notify('info', message('notice.layerLocked', { name }))
  return isEditable(key)
}
