import { maskHolds, overlap, type Mask } from '@shared/grid/mask'
import type { Session } from '../session/session'
import type { Pen, Stroke } from './pen'

/** An outline is traced cell by cell, so past this many in view the tint alone has to do. */
const MOST_OUTLINED = 40_000

export function outlineMask(session: Session, pen: Pen, mask: Mask, stroke: Stroke): void {
  const area = overlap(mask, session.viewport.visibleCells(1))
  if (area.width * area.height > MOST_OUTLINED) return
  pen.context.beginPath()
  for (let y = area.y; y <= area.y + area.height; y++) {
    for (let x = area.x; x <= area.x + area.width; x++) {
      const isIn = maskHolds(mask, [x, y])
      if (isIn !== maskHolds(mask, [x - 1, y]))
        pen.trace([
          { x, y },
          { x, y: y + 1 },
        ])
      if (isIn !== maskHolds(mask, [x, y - 1]))
        pen.trace([
          { x, y },
          { x: x + 1, y },
        ])
    }
  }
  pen.stroke(stroke)
}
