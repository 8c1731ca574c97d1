import { cellIndex, centreOf, isOnMap, type Cell } from '@shared/grid/cell'
import { INK } from '../../canvas/colors'
import type { Painter } from '../../canvas/painter'
import { MOST_DETAILED } from '../../canvas/pen'

export const paintProblems: Painter = ({ level, live }, pen) => {
  const marked = new Map<number, { cell: Cell; color: string }>()
  for (const { cell, severity } of live.state.problems) {
    if (!cell || !isOnMap(level, cell) || marked.has(cellIndex(level, cell)) || !pen.shows(centreOf(cell))) continue
    marked.set(cellIndex(level, cell), { cell, color: severity === 'error' ? INK.fault : INK.warning })
  }
  const isPlain = marked.size > MOST_DETAILED
  const offset = pen.sized(0.45, isPlain ? 4 : 7) / pen.scale
  for (const { cell, color } of marked.values()) {
    const corner = { x: cell[0] + 0.5 + offset, y: cell[1] + 0.5 - offset }
    if (isPlain) {
      pen.dot(corner, 3, color)
      continue
    }
    pen
      .shape(corner, -90, 7, [
        [1.1, 0],
        [-0.75, 1],
        [-0.75, -1],
      ])
      .solid(color)
    pen.text(corner, '!', 9, INK.dark)
  }
}
