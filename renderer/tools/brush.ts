import { sameCell, type Cell } from '@shared/grid/cell'
import type { Mask } from '@shared/grid/mask'
import { brushMask, lineCells } from '@shared/grid/shapes'
import type { Session } from '../session/session'
import { Ink, mayPaint } from './ink'
import { editing, type Tool } from './tool'

export const brushAt = (session: Session, cell: Cell): Mask =>
  brushMask(cell, session.tools.state.brushSize, session.tools.state.brushShape)

/** The brush at every cell of a line, so that a fast stroke leaves no gaps. */
export function brushAlong(session: Session, from: Cell, to: Cell): Mask[] {
  const brush = brushAt(session, [0, 0])
  return lineCells(from, to).map(([x, y]) => ({ ...brush, x: brush.x + x, y: brush.y + y }))
}

function lineGhost(session: Session, from: Cell, to: Cell): Mask {
  const stamps = brushAlong(session, from, to)
  const [first, last] = [stamps[0], stamps[stamps.length - 1]]
  const [x, y] = [Math.min(first.x, last.x), Math.min(first.y, last.y)]
  const [width, height] = [Math.abs(first.x - last.x) + first.width, Math.abs(first.y - last.y) + first.height]
  const bits = new Uint8Array(width * height)
  for (const stamp of stamps) {
    stamp.bits.forEach((bit, index) => {
      bits[(stamp.y - y + Math.floor(index / stamp.width)) * width + stamp.x - x + (index % stamp.width)] |= bit
    })
  }
  return { x, y, width, height, bits }
}

const strokeTool = (erases: boolean): Tool => ({
  hover(session, { cell, mapCell, shift }) {
    const { strokeEnd } = session.tools
    return { ghost: shift && strokeEnd ? lineGhost(session, strokeEnd, mapCell) : brushAt(session, cell) }
  },
  press(session, { cell, shift }) {
    if (!mayPaint(session, cell)) return undefined
    const transaction = session.document.begin(erases ? 'edit.erase' : 'edit.paint')
    const ink = new Ink(session, erases)
    let at = (shift && session.tools.strokeEnd) || cell
    const strokeTo = (next: Cell): void => {
      transaction.add(ink.over(brushAlong(session, at, next)))
      session.tools.strokeEnd = at = next
      session.pointer.setState({ ghost: brushAt(session, next) })
    }
    strokeTo(cell)
    return editing(transaction, (pointer) => sameCell(pointer.cell, at) || strokeTo(pointer.cell))
  },
})

export const brush = strokeTool(false)
export const eraser = strokeTool(true)
