import { cellAt, cellIndex, type Cell } from '../../grid/cell'
import type { CostGrid } from '../cost-grid'
import { DIAGONAL, STRAIGHT, type Route } from '../route'
import { invalidRoute, type Router } from '../router'
import type { Search, SearchObserver } from '../search'
import type { Algorithm, AlgorithmRun } from './algorithms'
import { BestFirst, type Chain, type SearchSpace } from './best-first'
import * as spaces from './spaces'

export interface Watcher {
  observer: SearchObserver
  onFallback(): void
}

/** The lab's search memory lives as long as the exact search of the same size. */
const memories = new WeakMap<Search, BestFirst>()

function bestFirstFor({ search }: Router): BestFirst {
  const memory = memories.get(search) ?? new BestFirst(search.cellCount)
  memories.set(search, memory)
  return memory
}

function spaceFor(
  algorithm: Algorithm,
  grid: CostGrid,
  [start, goal]: [number, number],
  weight: number,
): SearchSpace | undefined {
  if (algorithm === 'bfs') return spaces.countingMoves(grid, start)
  if (algorithm === 'chunks') return spaces.nearbyChunks(grid, start, goal)
  if (algorithm === 'half') return spaces.halfResolution(grid, start, goal)
  if (algorithm === 'astar') return spaces.wholeMap(grid, start, spaces.bareDistance(grid), weight)
  return spaces.wholeMap(grid, start, algorithm === 'manhattan' ? spaces.manhattan : spaces.euclidean, weight)
}

function isExact(algorithm: Algorithm, grid: CostGrid, weight: number): boolean {
  if (algorithm === 'dijkstra' || (algorithm === 'astar' && weight === 1)) return true
  if (algorithm === 'bfs' || algorithm === 'chunks' || algorithm === 'half') return false
  // A textbook estimate knows nothing of links.
  const overestimates = weight > 1 || grid.jumps.length > 0 || (algorithm === 'manhattan' && grid.neighbours === 8)
  return weight === 0 || !overestimates
}

function priced(grid: CostGrid, chain: Chain): Pick<Route, 'cost' | 'cells' | 'links'> {
  const cells = chain.cells.map((cell) => cellAt(grid, cell))
  const links: Route['links'] = []
  let cost = 0
  chain.jumps.forEach((jump, step) => {
    const isDiagonal = cells[step][0] !== cells[step + 1][0] && cells[step][1] !== cells[step + 1][1]
    if (jump >= 0) links.push({ step, id: grid.jumps[jump].id })
    cost += jump >= 0 ? grid.jumps[jump].cost : (isDiagonal ? DIAGONAL : STRAIGHT) * grid.costs[chain.cells[step + 1]]
  })
  return { cost, cells, links }
}

/** Changes of heading between two steps in a row. A link has no heading. */
function countTurns({ cells, links }: Route): number {
  const linkSteps = new Set(links.map((link) => link.step))
  const turnsAt = (index: number): boolean =>
    !linkSteps.has(index - 1) &&
    !linkSteps.has(index) &&
    [0, 1].some((axis) => cells[index + 1][axis] - cells[index][axis] !== cells[index][axis] - cells[index - 1][axis])
  return cells.filter((_, index) => index > 0 && index < cells.length - 1 && turnsAt(index)).length
}

/** A route by one of the lab's algorithms. All of them head for the cell at which the exact route ends. */
export function runAlgorithm(
  router: Router,
  algorithm: Algorithm,
  from: Cell,
  to: Cell,
  weight = 1,
  watcher?: Watcher,
): AlgorithmRun {
  const { grid, search } = router
  const observer = watcher?.observer
  const answer = (route: Route, fellBack = false): AlgorithmRun => ({
    algorithm,
    route,
    turns: countTurns(route),
    isExact: isExact(algorithm, grid, weight),
    fellBack,
  })
  if (algorithm === 'astar' && weight === 1) return answer(router.findRoute(from, to, observer))
  const destination = router.destination(from, to)
  if (!destination) return answer(invalidRoute())
  const { status, end } = destination
  const start = cellIndex(grid, from)
  if (algorithm === 'dijkstra') {
    const cost = search.runBlind(grid, start, end, observer)
    return answer({ status, cost, ...search.walk(grid, start), expanded: search.expanded })
  }

  const bestFirst = bestFirstFor(router)
  const space = spaceFor(algorithm, grid, [start, end], weight)
  const node = (cell: number): number => (algorithm === 'half' ? spaces.blockOf(grid, cell) : cell)
  const found = space && bestFirst.run(space, node(start), node(end), observer)
  const expanded = space ? bestFirst.expanded : 0
  if (found) {
    const chain = algorithm === 'half' ? spaces.refineBlocks(grid, found, start, end) : found
    return answer({ status, ...priced(grid, chain), expanded })
  }
  watcher?.onFallback()
  const route = router.findRoute(from, to, observer)
  return answer({ ...route, expanded: expanded + route.expanded }, true)
}
