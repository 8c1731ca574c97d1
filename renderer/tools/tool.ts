import { rectBetween } from '@shared/grid/cell'
import { fullMask, type Mask } from '@shared/grid/mask'
import { message, type Message } from '@shared/text/message'
import type { Session } from '../session/session'
import type { Transaction } from '../session/stores/document'
import type { Gesture, Pointer } from '../session/stores/pointer'

export interface Hover {
  ghost?: Mask
  warning?: Message
  cursor?: string
}

/** A tool at rest. A press may start a gesture. */
export interface Tool {
  press(session: Session, pointer: Pointer): Gesture | undefined
  hover?(session: Session, pointer: Pointer): Hover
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
export function mayEdit(session: Session, key: string, name: string): boolean {
  if (!session.layers.isEditable(key)) session.app.notify('info', message('notice.layerLocked', { name }))
  return session.layers.isEditable(key)
}

export const oneCell = ({ cell }: Pointer): Hover => ({ ghost: fullMask(rectBetween(cell, cell)) })

/** Shows the one cell under the pointer. */
export const hoverOneCell: Tool['hover'] = (_session, pointer) => oneCell(pointer)
