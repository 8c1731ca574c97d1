import { OUTSIDE_TINT } from '@shared/analysis/overlay/overlay'
import type { Size } from '@shared/grid/cell'
import { wholeMap } from '@shared/grid/mask'
import { TERRAIN_GRID } from '@shared/model/level'
import { pixelOf, tinter } from '../../canvas/cell-image'
import type { Painter } from '../../canvas/painter'
import { eachVisibleCell } from '../../canvas/painters/map'
import type { Pen } from '../../canvas/pen'

/** Pixels a cell from which the outside is hatched, which tells it from a dark wall. */
const HATCH_FROM = 9

const outsideImage = tinter((isOutside) => (isOutside ? pixelOf(OUTSIDE_TINT.color, OUTSIDE_TINT.opacity) : 0))

export const shadeOutside = (pen: Pen, size: Size, cells: Uint8Array): void =>
  pen.cells(outsideImage(size, cells), wholeMap(size))

export const paintOutside: Painter = (session, pen) => {
  const [{ cells }, { level }] = [session.outside.state, session]
  if (cells?.length !== level.width * level.height || !session.layers.isShown(TERRAIN_GRID)) return
  shadeOutside(pen, level, cells)
  if (pen.scale < HATCH_FROM) return
  pen.context.beginPath()
  eachVisibleCell(session, (x, y, cell) => {
    if (cells[cell])
      pen.trace([
        { x, y: y + 1 },
        { x: x + 1, y },
      ])
  })
  pen.stroke({ color: 'rgba(150, 160, 176, 0.22)', width: 1 })
}
