import { cellIndex, isOnMap, type Cell } from '../grid/cell'
import type { Jump } from './cell-cost'
import type { CostGrid } from './cost-grid'
import type { Landmarks } from './landmarks'
import { Regions } from './regions'
import type { Route, RouteStatus } from './route'
import { isCheaper, RouteCache, type CachedRoute, type CellChange } from './route-cache'
import { Search, type SearchObserver } from './search'
import { SharedField } from './shared-field'

export const invalidRoute = (): Route => ({ status: 'invalid', cost: 0, cells: [], links: [], expanded: 0 })

/** Routes on one cost grid. All changes to the grid go through here, which keeps what is remembered true. */
export class Router {
  readonly regions: Regions
  /** Null in a run, where a tick cannot wait for a table. */
  landmarks: Landmarks | null = null
  private readonly cache: RouteCache
  private readonly field: SharedField

  constructor(
    readonly grid: CostGrid,
    readonly search = new Search(grid.costs.length),
  ) {
    this.regions = new Regions(grid)
    this.cache = new RouteCache(grid)
    this.field = new SharedField(grid)
  }

  /** Where a route between the two would end, and why. Undefined when it would be invalid. */
  destination(from: Cell, to: Cell): { status: RouteStatus; end: number } | undefined {
    if (!this.accepts(from, to)) return undefined
    const [start, goal] = [cellIndex(this.grid, from), cellIndex(this.grid, to)]
    if (this.regions.canReach(start, goal)) return { status: 'complete', end: goal }
    const nearest = this.regions.nearestTo(start, to)
    const costs = nearest.map((cell) => (nearest.length > 1 ? this.search.run(this.grid, start, cell) : 0))
    return {
      status: this.grid.costs[goal] === 0 ? 'snapped' : 'partial',
      end: nearest[costs.indexOf(Math.min(...costs))],
    }
  }

  /** Always searches, and remembers no route. */
  findRoute(from: Cell, to: Cell, observer?: SearchObserver): Route {
    const destination = this.destination(from, to)
    if (!destination) return invalidRoute()
    const start = cellIndex(this.grid, from)
    const { grid, search, landmarks } = this
    // An observer is shown the plain search, which does not depend on what was asked before.
    const guide = observer ? undefined : landmarks?.guide(start, destination.end)
    const found = (guide && search.runGuided(grid, guide)) ?? {
      cost: search.run(grid, start, destination.end, observer),
      ...search.walk(grid, start),
    }
    landmarks?.earn(search.expanded, start)
    return { status: destination.status, ...found, expanded: search.expanded }
  }

  /** The same route as `findRoute`, remembered until an edit can have changed it. Callers must not alter it. */
  cached(from: Cell, to: Cell): CachedRoute {
    if (!this.accepts(from, to)) return { route: invalidRoute() }
    const [start, goal] = [cellIndex(this.grid, from), cellIndex(this.grid, to)]
    const key = start * this.grid.costs.length + goal
    return this.cache.get(key) ?? this.cache.add(key, this.routeByField(start, goal) ?? this.findRoute(from, to))
  }

  /** Gives each of the cells its new cost, and then takes the links that are usable with those costs. */
  update(cells: readonly number[], costOf: (cell: number) => number, jumpsOf: () => Jump[]): void {
    const { grid } = this
    const changes: CellChange[] = []
    for (const cell of cells) {
      const [before, after] = [grid.costs[cell], costOf(cell)]
      if (before === after) continue
      changes.push({ cell, before, after })
      grid.setCost(cell, after)
      if (before === 0 || after === 0) this.regions.cellToggled(cell)
    }
    const jumps = jumpsOf()
    const jumpsDiffer = JSON.stringify(jumps) !== JSON.stringify(grid.jumps)
    if (jumpsDiffer) {
      grid.setJumps(jumps)
      this.regions.jumpsChanged()
      this.cache.clear()
    }
    if (cells.length > 0) this.cache.invalidate(cells, changes)
    if (changes.length > 0 || jumpsDiffer) this.field.forget()
    if (changes.length > 0 || jumpsDiffer) this.landmarks?.changed(jumpsDiffer || changes.some(isCheaper))
  }

  private accepts(from: Cell, to: Cell): boolean {
    return this.grid.isOpen(from[0], from[1]) && isOnMap(this.grid, to)
  }

  private routeByField(start: number, goal: number): Route | undefined {
    const field = this.regions.canReach(start, goal) ? this.field.for(goal) : undefined
    if (!field) return undefined
    const before = field.expanded
    const cost = field.extendField(this.grid, start)
    return { status: 'complete', cost, ...field.walk(this.grid, start), expanded: field.expanded - before }
  }
}
