import type { Recipe } from '@shared/edit/draft'
import { rectBetween, sameCell, type Cell } from '@shared/grid/cell'
import { fullMask, type Mask } from '@shared/grid/mask'
import { ellipseMask, ellipseOutlineMask, rectOutlineMask } from '@shared/grid/shapes'
import type { Session } from '../session/session'
import { brushAlong, brushAt } from './brush'
import { Ink, mayPaint } from './ink'
import { editing, hoverOneCell, type Tool } from './tool'

/** Shift makes a shape square, and keeps a line to the eight directions. */
function constrained([fromX, fromY]: Cell, [toX, toY]: Cell, isLine: boolean): Cell {
  const [dx, dy] = [toX - fromX, toY - fromY]
  if (isLine && Math.abs(dx) > 2 * Math.abs(dy)) return [toX, fromY]
  if (isLine && Math.abs(dy) > 2 * Math.abs(dx)) return [fromX, toY]
  const side = Math.min(Math.abs(dx), Math.abs(dy))
  return [fromX + side * Math.sign(dx), fromY + side * Math.sign(dy)]
}

/** The shape is really painted as it is dragged, and taken back at each move, so that routes answer to the preview. */
const shapeTool = (draw: (session: Session, from: Cell, to: Cell) => Recipe, isLine = false): Tool => ({
  hover: isLine ? (session, { cell }) => ({ ghost: brushAt(session, cell) }) : hoverOneCell,
  press(session, { mapCell: from }) {
    if (!mayPaint(session, from)) return undefined
    const transaction = session.document.begin('edit.paint')
    let end = from
    transaction.add(draw(session, from, from))
    return editing(transaction, ({ mapCell, shift }) => {
      const to = shift ? constrained(from, mapCell, isLine) : mapCell
      if (sameCell(to, end)) return
      end = to
      transaction.replace(draw(session, from, to))
      session.pointer.setState({ ghost: isLine ? brushAt(session, to) : fullMask(rectBetween(from, to)) })
    })
  },
})

const inked = (session: Session, mask: Mask): Recipe => new Ink(session).over([mask])

export const line = shapeTool((session, from, to) => new Ink(session).over(brushAlong(session, from, to)), true)
export const rectangle = shapeTool((session, from, to) =>
  inked(session, (session.tools.state.isFilled ? fullMask : rectOutlineMask)(rectBetween(from, to))),
)
export const ellipse = shapeTool((session, from, to) =>
  inked(session, (session.tools.state.isFilled ? ellipseMask : ellipseOutlineMask)(rectBetween(from, to))),
)

/** An outline, with the inside cleared. */
export const room = shapeTool((session, from, to) => (draft) => {
  new Ink(session, true).over([fullMask(rectBetween(from, to))])(draft)
  inked(session, rectOutlineMask(rectBetween(from, to)))(draft)
})
