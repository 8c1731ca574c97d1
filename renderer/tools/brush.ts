import { sameCell, type Cell } from '@shared/grid/cell'
import type { Mask } from '@shared/grid/mask'
import { brushMask, lineCells } from '@shared/grid/shapes'
import { begin } from '../session/stores/document'
import { pointerStore, toolState } from '../session/stores/tools'
import { Ink, mayPaint } from './ink'
import { editing, type Tool } from './tool'

export const brushAt = (cell: Cell): Mask => brushMask(cell, toolState().brushSize, toolState().brushShape)

/** The brush at every cell of a line, so that a fast stroke leaves no gaps. */
export function brushAlong(from: Cell, to: Cell): Mask[] {
  const brush = brushAt([0, 0])
  return lineCells(from, to).map(([x, y]) => ({ ...brush, x: brush.x + x, y: brush.y + y }))
}

/** Where the last stroke ended: a Shift-click draws a line from there. */
let lastCell: Cell | undefined

function lineGhost(from: Cell, to: Cell): Mask {
  const stamps = brushAlong(from, to)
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
  hover: ({ cell, mapCell, shift }) => ({ ghost: shift && lastCell ? lineGhost(lastCell, mapCell) : brushAt(cell) }),
  press({ cell, shift }) {
    if (!mayPaint(cell)) return undefined
    const transaction = begin(erases ? 'edit.erase' : 'edit.paint')
    const ink = new Ink(erases)
    let at = shift && lastCell ? lastCell : cell
    const strokeTo = (next: Cell): void => {
      transaction.add(ink.over(brushAlong(at, next)))
      lastCell = at = next
      pointerStore.setState({ ghost: brushAt(next) })
    }
    strokeTo(cell)
    return editing(transaction, (pointer) => sameCell(pointer.cell, at) || strokeTo(pointer.cell))
  },
})

export const brush = strokeTool(false)
export const eraser = strokeTool(true)
