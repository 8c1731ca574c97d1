import { rgbOf } from '@shared/analysis/overlay/overlay'
import { clamp, type Rect } from '@shared/grid/cell'
import { wholeMap } from '@shared/grid/mask'
import { gridOf, TERRAIN_GRID, terrainsByCode } from '@shared/model/level'
import type { Terrain } from '@shared/model/schema'
import { preferences } from '../../session/stores/app'
import { currentLevel } from '../../session/stores/document'
import { isShown } from '../../session/stores/layers'
import { liveStore } from '../../session/stores/live'
import { visibleCells } from '../../session/stores/viewport'
import { pixelOf, tinter } from '../cell-image'
import { INK } from '../colors'
import { mapChunksWithin, showsCosts } from '../map-bitmap'
import { overlayCoster } from '../map-colors'
import type { Painter, Pen } from '../pen'

/** Pixels a cell from which each detail is drawn. */
const [GRID_FROM, MARKS_FROM, NUMBERS_FROM] = [7, 12, 20]
const MAJOR_GRID = 8

export const paintTerrain: Painter = (pen) => {
  for (const chunk of mapChunksWithin(visibleCells())) pen.cells(chunk.canvas, chunk)
  pen.rect(wholeMap(currentLevel())).stroke({ color: 'rgba(128, 136, 150, 0.55)', width: 1 })
}

function gridLines(pen: Pen, { x, y, width, height }: Rect, every: number, opacity: number): void {
  if (opacity <= 0) return
  const { context } = pen
  const thin = 1 / devicePixelRatio
  const snap = (pixel: number): number => Math.round(pixel * devicePixelRatio) * thin
  context.fillStyle = `rgba(8, 10, 14, ${opacity})`
  for (let column = Math.ceil(x / every) * every; column < x + width; column += every) {
    context.fillRect(snap(pen.x(column)), snap(pen.y(y)), thin, snap(height * pen.scale))
  }
  for (let row = Math.ceil(y / every) * every; row < y + height; row += every) {
    context.fillRect(snap(pen.x(x)), snap(pen.y(row)), snap(width * pen.scale), thin)
  }
}

export const paintGrid: Painter = (pen) => {
  if (!preferences().showGrid) return
  for (const every of [1, MAJOR_GRID]) {
    const spacing = every === 1 ? pen.scale : (pen.scale * every) / 3
    gridLines(pen, visibleCells(), every, 0.14 * clamp((spacing - GRID_FROM) / 14, 0, 1))
  }
}

/** Corners within a cell. Terrain that acts on NPCs is told apart by more than its colour. */
function markOf({ destructible, ability, damagePerSecond }: Terrain): number[][] | undefined {
  if (destructible)
    return [
      [0.3, 0.15],
      [0.55, 0.42],
      [0.4, 0.58],
      [0.7, 0.85],
    ]
  if (ability)
    return [
      [0.28, 0.62],
      [0.5, 0.36],
      [0.72, 0.62],
    ]
  return damagePerSecond > 0
    ? [
        [0.18, 0.68],
        [0.34, 0.34],
        [0.5, 0.68],
        [0.66, 0.34],
        [0.82, 0.68],
      ]
    : undefined
}

function eachVisibleCell(visit: (x: number, y: number, cell: number) => void): void {
  const [area, { width }] = [visibleCells(), currentLevel()]
  for (let y = area.y; y < area.y + area.height; y++)
    for (let x = area.x; x < area.x + area.width; x++) visit(x, y, y * width + x)
}

export const paintTerrainMarks: Painter = (pen) => {
  if (pen.scale < MARKS_FROM || showsCosts() || !isShown(TERRAIN_GRID)) return
  const level = currentLevel()
  const [marks, cells] = [terrainsByCode(level).map(markOf), gridOf(level, TERRAIN_GRID)]
  pen.context.beginPath()
  eachVisibleCell((x, y, cell) => {
    const mark = marks[cells[cell]]
    if (mark) pen.trace(mark.map(([dx, dy]) => ({ x: x + dx, y: y + dy })))
  })
  pen.stroke({ color: 'rgba(255, 255, 255, 0.4)', width: 1.25 })
}

export const paintCostNumbers: Painter = (pen) => {
  if (pen.scale < NUMBERS_FROM || !showsCosts()) return
  const costOf = overlayCoster(currentLevel())
  const { context } = pen
  context.font = `500 ${Math.round(Math.min(14, pen.scale * 0.45))}px system-ui, sans-serif`
  eachVisibleCell((x, y, cell) => {
    const cost = costOf(cell)
    context.fillStyle = cost > 5 && cost < 150 ? INK.dark : INK.light
    if (cost > 0) context.fillText(String(cost), pen.x(x + 0.5), pen.y(y + 0.5))
  })
}

const reachImage = tinter((isReached) => (isReached ? pixelOf(rgbOf('#3ddc97'), 0.28) : pixelOf(rgbOf(INK.dark), 0.6)))

export const paintReach: Painter = (pen) => {
  const [{ reach, overlay }, level] = [liveStore.getState(), currentLevel()]
  if (overlay === 'reach' && reach?.length === level.width * level.height)
    pen.cells(reachImage(level, reach), wholeMap(level))
}
