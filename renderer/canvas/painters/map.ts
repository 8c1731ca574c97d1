import { clamp, type Rect } from '@shared/grid/cell'
import { wholeMap } from '@shared/grid/mask'
import { gridOf, TERRAIN_GRID, terrainsByCode } from '@shared/model/level'
import type { Terrain } from '@shared/model/schema'
import type { Session } from '../../session/session'
import { showsCosts, type MapBitmap } from '../map-bitmap'
import type { Painter } from '../painter'
import { snap, type Pen } from '../pen'

/** Pixels a cell from which each detail is drawn. */
const [GRID_FROM, MARKS_FROM] = [7, 12]
const MAJOR_GRID = 8

export const terrainPainter =
  (bitmap: MapBitmap): Painter =>
  (session, pen) => {
    for (const chunk of bitmap.chunksWithin(session.viewport.visibleCells())) pen.cells(chunk.canvas, chunk)
    pen.rect(wholeMap(session.level)).stroke({ color: 'rgba(128, 136, 150, 0.55)', width: 1 })
  }

function gridLines(pen: Pen, { x, y, width, height }: Rect, every: number, opacity: number): void {
  if (opacity <= 0) return
  const { context } = pen
  const thin = 1 / devicePixelRatio
  context.fillStyle = `rgba(8, 10, 14, ${opacity})`
  for (let column = Math.ceil(x / every) * every; column < x + width; column += every) {
    context.fillRect(snap(pen.x(column)), snap(pen.y(y)), thin, snap(height * pen.scale))
  }
  for (let row = Math.ceil(y / every) * every; row < y + height; row += every) {
    context.fillRect(snap(pen.x(x)), snap(pen.y(row)), snap(width * pen.scale), thin)
  }
}

export const paintGrid: Painter = (session, pen) => {
  if (!session.app.preferences.showGrid) return
  for (const every of [1, MAJOR_GRID]) {
    const spacing = every === 1 ? pen.scale : (pen.scale * every) / 3
    gridLines(pen, session.viewport.visibleCells(), every, 0.14 * clamp((spacing - GRID_FROM) / 14, 0, 1))
  }
}

/** Corners within a cell. Terrain that acts on NPCs is told apart by more than its colour. */
function markOf({ destructible, ability }: Terrain): number[][] | undefined {
  if (destructible)
    return [
      [0.3, 0.15],
      [0.55, 0.42],
      [0.4, 0.58],
      [0.7, 0.85],
    ]
  return ability
    ? [
        [0.28, 0.62],
        [0.5, 0.36],
        [0.72, 0.62],
      ]
    : undefined
}

export function eachVisibleCell(session: Session, visit: (x: number, y: number, cell: number) => void): void {
  const [area, { width }] = [session.viewport.visibleCells(), session.level]
  for (let y = area.y; y < area.y + area.height; y++)
    for (let x = area.x; x < area.x + area.width; x++) visit(x, y, y * width + x)
}

export const paintTerrainMarks: Painter = (session, pen) => {
  if (pen.scale < MARKS_FROM || showsCosts(session) || !session.layers.isShown(TERRAIN_GRID)) return
  const { level } = session
  const [marks, cells] = [terrainsByCode(level).map(markOf), gridOf(level, TERRAIN_GRID)]
  pen.context.beginPath()
  eachVisibleCell(session, (x, y, cell) => {
    const mark = marks[cells[cell]]
    if (mark) pen.trace(mark.map(([dx, dy]) => ({ x: x + dx, y: y + dy })))
  })
  pen.stroke({ color: 'rgba(255, 255, 255, 0.4)', width: 1.25 })
}
