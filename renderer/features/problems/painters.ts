import { cellIndex, centreOf, isOnMap } from '@shared/grid/cell'
import { INK } from '../../canvas/colors'
import type { Painter } from '../../canvas/painter'

export const paintProblems: Painter = (session, pen) => {
  const marked = new Set<number>()
  for (const { cell, severity } of session.live.state.problems) {
    if (
      !cell ||
      !isOnMap(session.level, cell) ||
      marked.has(cellIndex(session.level, cell)) ||
      !pen.shows(centreOf(cell))
    )
      continue
    marked.add(cellIndex(session.level, cell))
    const offset = pen.sized(0.45, 7) / pen.scale
    const corner = { x: cell[0] + 0.5 + offset, y: cell[1] + 0.5 - offset }
    pen
      .shape(corner, -90, 7, [
        [1.1, 0],
        [-0.75, 1],
        [-0.75, -1],
      ])
      .solid(severity === 'error' ? INK.fault : INK.warning)
    pen.text(corner, '!', 9, INK.dark)
  }
}
