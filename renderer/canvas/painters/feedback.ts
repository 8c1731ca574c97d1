import { rgbOf } from '@shared/analysis/overlay/overlay'
import { centreOf } from '@shared/grid/cell'
import { maskHolds, overlap, wholeMap, type Mask } from '@shared/grid/mask'
import { TERRAIN_GRID } from '@shared/model/level'
import { cellsOf } from '@shared/model/placement'
import { VIEWS } from '../../objects'
import type { Session } from '../../session/session'
import { laysPaint } from '../../session/stores/tools'
import { selectionHandles } from '../../tools/picking'
import { pixelOf, tinter } from '../cell-image'
import { INK } from '../colors'
import type { Painter } from '../painter'
import type { Pen } from '../pen'

/** An outline is traced cell by cell, so past this many in view the tint alone has to do. */
const MOST_OUTLINED = 40_000

const tints = new Map<string, ReturnType<typeof tinter>>()

function tintMask(pen: Pen, mask: Mask, color: string, opacity: number): void {
  const tint = tints.get(color) ?? tinter((isIn) => (isIn ? pixelOf(rgbOf(color)) : 0))
  tints.set(color, tint)
  pen.context.globalAlpha = opacity
  pen.cells(tint(mask, mask.bits), mask)
  pen.context.globalAlpha = 1
}

function outlineMask(session: Session, pen: Pen, mask: Mask, dash?: number[]): void {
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
  pen.stroke({ color: INK.selection, width: 1.25, dash, cased: true })
}

export const paintSelection: Painter = (session, pen) => {
  const { cells } = session.selection.state
  if (cells) {
    tintMask(pen, cells, '#7fb2ff', 0.22)
    outlineMask(session, pen, cells, [4, 3])
  }
  for (const placed of session.selection.objects()) {
    if (VIEWS[placed.table].showsSelection) continue
    for (const centre of cellsOf(placed).map(centreOf)) {
      if (pen.shows(centre))
        pen.circle(centre, pen.sized(0.62, 10)).stroke({ color: INK.selection, width: 1.5, cased: true })
    }
  }
  for (const handle of selectionHandles(session)) {
    if (handle.pivot) pen.line([handle.pivot, handle], { color: 'rgba(255, 255, 255, 0.4)', width: 1 })
    pen.circle(handle, 4.5).solid(INK.selection)
  }
}

export const paintGhost: Painter = (session, pen) => {
  const [{ ghost, isDragging }, { tool, grid, terrainId }, level] = [
    session.pointer.state,
    session.tools.state,
    session.level,
  ]
  const onMap = ghost && overlap(ghost, wholeMap(level))
  if (!ghost || !onMap?.width || !onMap.height) return
  const paint = grid === TERRAIN_GRID ? level.terrains.get(terrainId) : level.layers.get(grid)
  const showsPaint = laysPaint(tool)
  if (!isDragging) tintMask(pen, ghost, (showsPaint && paint?.color) || INK.light, showsPaint ? 0.6 : 0.15)
  outlineMask(session, pen, ghost)
  if (isDragging && tool !== 'brush' && tool !== 'eraser' && tool !== 'line' && ghost.bits.length > 1) {
    pen.label({ x: ghost.x + ghost.width / 2, y: ghost.y }, `${ghost.width} × ${ghost.height}`, {
      offset: -12,
      insists: true,
    })
  }
}
