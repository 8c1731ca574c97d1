import { cellAt, cellIndex, octile, type Cell } from '@shared/grid/cell'
import type { CostGrid } from '@shared/navigation/cost-grid'
import type { Query } from '@shared/navigation/queries'
import createGraph from 'ngraph.graph'
import ngraph from 'ngraph.path'
import { createRequire } from 'node:module'

const pathfinding = createRequire(import.meta.url)('pathfinding')

export function ngraphPeer(grid: CostGrid) {
  const graph = createGraph<Cell, number>()
  grid.costs.forEach((cost, cell) => cost > 0 && graph.addNode(cell, cellAt(grid, cell)))
  grid.moves.forEach((moves, cell) =>
    grid.offsets.forEach((offset, step) => {
      if (moves & (1 << step)) graph.addLink(cell, cell + offset, (step < 4 ? 10 : 14) * grid.costs[cell + offset])
    }),
  )
  const finder = ngraph.aStar(graph, {
    oriented: true,
    distance: (_from, _to, link) => link.data,
    heuristic: ({ data: a }, { data: b }) => octile(a[0] - b[0], a[1] - b[1]),
  })
  return ({ from, to }: Query) =>
    () =>
      finder.find(cellIndex(grid, from), cellIndex(grid, to))
}

export function pathfindingPeer(grid: CostGrid, name: 'AStarFinder' | 'JumpPointFinder') {
  const finder = new pathfinding[name]({
    diagonalMovement: pathfinding.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: pathfinding.Heuristic.octile,
  })
  const blank = new pathfinding.Grid(grid.width, grid.height)
  grid.costs.forEach((cost, cell) => blank.setWalkableAt(...cellAt(grid, cell), cost > 0))
  return ({ from, to }: Query) => {
    // A search spoils its grid. Neither the copy nor collecting the last one is charged to the search.
    const copy = blank.clone()
    gc?.()
    return () => finder.findPath(...from, ...to, copy)
  }
}
