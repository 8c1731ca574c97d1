import { clamp, distance, EPSILON, type Point } from '../../grid/cell'
import type { CostGrid } from '../../navigation/cost-grid'

// A body is a disc of at most half a cell, so only the nine cells around its centre can touch it.

const EVICTION_CELLS = 3

/** Visits each blocked cell around a point with the unit vector from that cell to the point, and the gap. */
export function forEachWall(
  grid: CostGrid,
  point: Point,
  visit: (awayX: number, awayY: number, gap: number) => void,
): void {
  const cellX = Math.floor(point.x)
  const cellY = Math.floor(point.y)
  if (grid.moves[cellY * grid.width + cellX] === 255) return
  for (let y = cellY - 1; y <= cellY + 1; y++) {
    for (let x = cellX - 1; x <= cellX + 1; x++) {
      // A corner behind a blocked side is no corner: it would trip a body that slides along the wall.
      if (grid.isOpen(x, y) || (x !== cellX && y !== cellY && !(grid.isOpen(x, cellY) && grid.isOpen(cellX, y))))
        continue
      const dx = point.x - clamp(point.x, x, x + 1)
      const dy = point.y - clamp(point.y, y, y + 1)
      const gap = Math.sqrt(dx * dx + dy * dy)
      if (gap > 0) visit(dx / gap, dy / gap, gap)
    }
  }
}

function pushOutOfWalls(grid: CostGrid, body: Point, radius: number): void {
  forEachWall(grid, body, (awayX, awayY, gap) => {
    if (gap >= radius - EPSILON) return
    body.x += awayX * (radius - gap)
    body.y += awayY * (radius - gap)
  })
}

/** Moves a body, sliding along walls, in steps too short to carry its centre into one. */
export function slide(grid: CostGrid, body: Point, radius: number, dx: number, dy: number): void {
  const steps = Math.ceil(Math.sqrt(dx * dx + dy * dy) / (radius * 0.7))
  for (let step = 0; step < steps; step++) {
    body.x += dx / steps
    body.y += dy / steps
    pushOutOfWalls(grid, body, radius)
  }
}

/** Puts a body on which the map has closed at the nearest place where it fits. False when there is none near. */
export function evict(grid: CostGrid, body: Point, radius: number): boolean {
  const cellX = Math.floor(body.x)
  const cellY = Math.floor(body.y)
  let nearest: Point | undefined
  if (grid.isOpen(cellX, cellY)) nearest = { x: body.x, y: body.y }
  for (let y = cellY - EVICTION_CELLS; y <= cellY + EVICTION_CELLS; y++) {
    for (let x = cellX - EVICTION_CELLS; x <= cellX + EVICTION_CELLS; x++) {
      if (!grid.isOpen(x, y)) continue
      const place = { x: clamp(body.x, x + radius, x + 1 - radius), y: clamp(body.y, y + radius, y + 1 - radius) }
      if (!nearest || distance(body, place) < distance(body, nearest)) nearest = place
    }
  }
  if (!nearest) return false
  // Off the very edge of its cell, where no direction would lead away from a wall.
  body.x = Math.max(nearest.x, Math.floor(nearest.x) + EPSILON)
  body.y = Math.max(nearest.y, Math.floor(nearest.y) + EPSILON)
  pushOutOfWalls(grid, body, radius)
  return true
}
