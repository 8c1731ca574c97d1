import { rgbOf } from '@shared/analysis/overlay/overlay'
import { centreOf } from '@shared/grid/cell'
import { overlap, wholeMap, type Mask } from '@shared/grid/mask'
import { TERRAIN_GRID } from '@shared/model/level'
import { cellsOf } from '@shared/model/placement'
import { VIEWS } from '../../objects'
import { laysPaint } from '../../session/stores/tools'
import { selectionHandles } from '../../tools/picking'
import { pixelOf, tinter } from '../cell-image'
import { INK } from '../colors'
import { outlineMask } from '../outline'
import type { Painter } from '../painter'
import type { Pen } from '../pen'
import { say } from '../../session/language'

const EDGE = { color: INK.selection, width: 1.25, cased: true }

const tints = new Map<string, ReturnType<typeof tinter>>()

function tintMask(pen: Pen, mask: Mask, color: string, opacity: number): void {
  const tint = tints.get(color) ?? tinter((isIn) => (isIn ? pixelOf(rgbOf(color)) : 0))
  tints.set(color, tint)
  pen.context.globalAlpha = opacity
  pen.cells(tint(mask, mask.bits), mask)
  pen.context.globalAlpha = 1
}

export const paintSelection: Painter = (session, pen) => {
  const { cells } = session.selection.state
  if (cells) {
    tintMask(pen, cells, '#7fb2ff', 0.22)
    outlineMask(session, pen, cells, { ...EDGE, dash: [4, 3] })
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
  const [{ ghost, isDragging, warning }, { tool, grid, terrainId }, level] = [
    session.pointer.state,
    session.tools.state,
    session.level,
  ]
  const onMap = ghost && overlap(ghost, wholeMap(level))
  if (!ghost || !onMap?.width || !onMap.height) return
  const paint = grid === TERRAIN_GRID ? level.terrains.get(terrainId) : level.layers.get(grid)
  const showsPaint = laysPaint(tool)
  if (warning) {
    pen.rect(ghost).fill(INK.fault, 0.45)
    pen.stroke({ color: INK.fault, width: 2, cased: true })
    pen.label(centreOf([ghost.x, ghost.y]), say(warning), {
      color: INK.warning,
      offset: -pen.scale / 2 - 12,
      insists: true,
    })
    return
  }
  if (!isDragging) tintMask(pen, ghost, (showsPaint && paint?.color) || INK.light, showsPaint ? 0.6 : 0.15)
  outlineMask(session, pen, ghost, EDGE)
  if (isDragging && tool !== 'brush' && tool !== 'eraser' && tool !== 'line' && ghost.bits.length > 1) {
    pen.label({ x: ghost.x + ghost.width / 2, y: ghost.y }, `${ghost.width} × ${ghost.height}`, {
      offset: -12,
      insists: true,
    })
  }
}
