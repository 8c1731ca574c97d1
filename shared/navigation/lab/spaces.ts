import { cellAt, octile } from '../../grid/cell'
import type { CostGrid } from '../cost-grid'
import { DIAGONAL, STEP_X, STEP_Y, STRAIGHT } from '../route'
import type { Chain, SearchSpace } from './best-first'

const CHUNK = 10

/** The cost of crossing so many cells of stone. */
export type Metric = (dx: number, dy: number) => number
export const manhattan: Metric = (dx, dy) => STRAIGHT * (Math.abs(dx) + Math.abs(dy))
/** Scaled to a diagonal step, as 10 a cell would put one at 14.14 and so overestimate. */
export const euclidean: Metric = (dx, dy) => DIAGONAL * Math.sqrt((dx * dx + dy * dy) / 2)
export const bareDistance = (grid: CostGrid): Metric => (grid.neighbours === 8 ? octile : manhattan)

export function wholeMap(grid: CostGrid, start: number, metric: Metric, weight: number): SearchSpace {
  const { width, costs, moves, offsets, jumps, jumpsInto } = grid
  const [startX, startY] = cellAt(grid, start)
  const scale = weight * grid.lowestCost
  return {
    estimate: (cell) => scale * metric((cell % width) - startX, Math.floor(cell / width) - startY),
    forEachWayInto(cell, visit) {
      for (let step = 0; step < 8; step++) {
        if (moves[cell] & (1 << step)) visit(cell + offsets[step], (step < 4 ? STRAIGHT : DIAGONAL) * costs[cell], -1)
      }
      if (jumps.length > 0) jumpsInto.get(cell)?.forEach((jump) => visit(jump.from, jump.cost, jumps.indexOf(jump)))
    },
  }
}

/** Every move counts 1, which makes the search breadth-first. */
export function countingMoves(grid: CostGrid, start: number): SearchSpace {
  const whole = wholeMap(grid, start, manhattan, 0)
  return {
    estimate: () => 0,
    forEachWayInto: (cell, visit) => whole.forEachWayInto(cell, (from, _cost, jump) => visit(from, 1, jump)),
  }
}

/** The start's chunk and the eight around it. Undefined when the goal lies outside them. */
export function nearbyChunks(grid: CostGrid, start: number, goal: number): SearchSpace | undefined {
  const column = (cell: number): number => Math.floor((cell % grid.width) / CHUNK)
  const row = (cell: number): number => Math.floor(cell / grid.width / CHUNK)
  const isNear = (cell: number): boolean =>
    Math.abs(column(cell) - column(start)) <= 1 && Math.abs(row(cell) - row(start)) <= 1
  if (!isNear(goal)) return undefined
  const whole = wholeMap(grid, start, bareDistance(grid), 1)
  return {
    estimate: whole.estimate,
    forEachWayInto: (cell, visit) =>
      whole.forEachWayInto(cell, (from, cost, jump) => {
        if (isNear(from)) visit(from, cost, jump)
      }),
  }
}

/** The top left cell of the 2×2 block that holds this one, which stands for the block. */
export function blockOf(grid: CostGrid, cell: number): number {
  const [x, y] = cellAt(grid, cell)
  return cell - (x % 2) - (y % 2) * grid.width
}

/** Blocks of 2×2 cells, open only when all four are, at their mean cost. Undefined when an end's block is not open. */
export function halfResolution(grid: CostGrid, start: number, goal: number): SearchSpace | undefined {
  const { width, costs, offsets, neighbours } = grid
  const isOpen = (x: number, y: number): boolean =>
    grid.isOpen(x, y) && grid.isOpen(x + 1, y) && grid.isOpen(x, y + 1) && grid.isOpen(x + 1, y + 1)
  if (![start, goal].every((end) => isOpen(...cellAt(grid, blockOf(grid, end))))) return undefined
  return {
    estimate: wholeMap(grid, blockOf(grid, start), bareDistance(grid), 1).estimate,
    forEachWayInto(block, visit) {
      const [x, y] = cellAt(grid, block)
      const twoCells = (costs[block] + costs[block + 1] + costs[block + width] + costs[block + width + 1]) / 2
      for (let step = 0; step < neighbours; step++) {
        const [fromX, fromY] = [x + 2 * STEP_X[step], y + 2 * STEP_Y[step]]
        if (!isOpen(fromX, fromY) || (step >= 4 && !(isOpen(fromX, y) && isOpen(x, fromY)))) continue
        visit(block + 2 * offsets[step], (step < 4 ? STRAIGHT : DIAGONAL) * twoCells, -1)
      }
    },
  }
}

/** Turns a chain of blocks into one of cells: the start's place in each block, and then the goal. */
export function refineBlocks(grid: CostGrid, blocks: Chain, start: number, goal: number): Chain {
  const stops = blocks.cells.slice(1, -1).map((block) => block + start - blockOf(grid, start))
  const cells = [start]
  let [x, y] = cellAt(grid, start)
  for (const stop of [...stops, goal]) {
    const [toX, toY] = cellAt(grid, stop)
    while (x !== toX || y !== toY) {
      if (grid.neighbours === 8 || x === toX) y += Math.sign(toY - y)
      x += Math.sign(toX - x)
      cells.push(y * grid.width + x)
    }
  }
  return { cells, jumps: cells.slice(1).map(() => -1) }
}
