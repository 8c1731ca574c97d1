import type { Recipe } from '@shared/edit/draft'
import { rectBetween, sameCell, type Cell } from '@shared/grid/cell'
import { fullMask, type Mask } from '@shared/grid/mask'
import { ellipseMask, ellipseOutlineMask, rectOutlineMask } from '@shared/grid/shapes'
import { begin } from '../session/stores/document'
import { pointerStore, toolState } from '../session/stores/tools'
import { brushAlong, brushAt } from './brush'
import { Ink, mayPaint } from './ink'
import { editing, type Hover, type Pointer, type Tool } from './tool'

/** Shift makes a shape square, and keeps a line to the eight directions. */
function constrained([fromX, fromY]: Cell, [toX, toY]: Cell, isLine: boolean): Cell {
  const [dx, dy] = [toX - fromX, toY - fromY]
  if (isLine && Math.abs(dx) > 2 * Math.abs(dy)) return [toX, fromY]
  if (isLine && Math.abs(dy) > 2 * Math.abs(dx)) return [fromX, toY]
  const side = Math.min(Math.abs(dx), Math.abs(dy))
  return [fromX + side * Math.sign(dx), fromY + side * Math.sign(dy)]
}

export const oneCell = ({ cell }: Pointer): Hover => ({ ghost: fullMask(rectBetween(cell, cell)) })

/** The shape is really painted as it is dragged, and taken back at each move, so that routes answer to the preview. */
const shapeTool = (draw: (from: Cell, to: Cell) => Recipe, isLine = false): Tool => ({
  hover: isLine ? ({ cell }) => ({ ghost: brushAt(cell) }) : oneCell,
  press({ mapCell: from }) {
    if (!mayPaint(from)) return undefined
    const transaction = begin('edit.paint')
    let end = from
    transaction.add(draw(from, from))
    return editing(transaction, ({ mapCell, shift }) => {
      const to = shift ? constrained(from, mapCell, isLine) : mapCell
      if (sameCell(to, end)) return
      end = to
      transaction.replace(draw(from, to))
      pointerStore.setState({ ghost: isLine ? brushAt(to) : fullMask(rectBetween(from, to)) })
    })
  },
})

const inked = (mask: Mask): Recipe => new Ink().over([mask])

export const line = shapeTool((from, to) => new Ink().over(brushAlong(from, to)), true)
export const rectangle = shapeTool((from, to) =>
  inked((toolState().isFilled ? fullMask : rectOutlineMask)(rectBetween(from, to))),
)
export const ellipse = shapeTool((from, to) =>
  inked((toolState().isFilled ? ellipseMask : ellipseOutlineMask)(rectBetween(from, to))),
)

/** An outline, with the inside cleared. */
export const room = shapeTool((from, to) => (draft) => {
  new Ink(true).over([fullMask(rectBetween(from, to))])(draft)
  inked(rectOutlineMask(rectBetween(from, to)))(draft)
})
