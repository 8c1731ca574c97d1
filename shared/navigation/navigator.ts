import { forEachChangedCell } from '../edit/cells-change'
import type { Patch } from '../edit/patch'
import type { Cell } from '../grid/cell'
import { floorTerrain, gridOf, profileOf, TERRAIN_GRID, terrainsByCode, type Level } from '../model/level'
import type { Terrain } from '../model/schema'
import { cellCoster, finalCosts, usableJumps } from './cell-cost'
import { cellsThatDiffer, restingConditions, type Conditions } from './conditions'
import { CostGrid } from './cost-grid'
import type { Path, Route } from './route'
import { Router } from './router'
import { Search } from './search'
import { rawPath, smoothPath } from './smoothing'

/** When an edit changes more than this share of the map, building afresh is quicker than patching. */
const REBUILD_SHARE = 1 / 16

/** Routes on a level for every profile, kept up to date through edits. A null profile is the default one. */
export class Navigator {
  conditions: Conditions
  private readonly routers = new Map<string, Router>()
  private search: Search | undefined
  private terrains: Terrain[]
  private terrainCells: Uint8Array

  constructor(public level: Level) {
    this.conditions = restingConditions(level)
    this.terrains = terrainsByCode(level)
    this.terrainCells = gridOf(level, TERRAIN_GRID)
  }

  router(profileId: string | null = null): Router {
    const { level, conditions } = this
    const profile = profileOf(level, profileId)
    let router = this.routers.get(profile.id)
    if (router) return router
    const grid = new CostGrid(level, finalCosts(level, profile, conditions), profile.neighbours)
    grid.setJumps(usableJumps(level, profile, conditions, grid.costs))
    if (this.search?.cellCount !== grid.costs.length) this.search = new Search(grid.costs.length)
    router = new Router(grid, this.search)
    this.routers.set(profile.id, router)
    return router
  }

  route(profileId: string | null, from: Cell, to: Cell): Route {
    return this.router(profileId).cached(from, to).route
  }

  /** The route as an NPC walks it: smoothed, unless the profile turns that off. */
  path(profileId: string | null, from: Cell, to: Cell): Path {
    const cached = this.router(profileId).cached(from, to)
    cached.path ??= profileOf(this.level, profileId).smooth
      ? this.smooth(profileId, cached.route)
      : rawPath(cached.route)
    return cached.path
  }

  smooth(profileId: string | null, route: Route): Path {
    const { grid } = this.router(profileId)
    return smoothPath(grid, (cell) => this.terrainAt(cell).ability, profileOf(this.level, profileId), route)
  }

  terrainAt(cell: number): Terrain {
    const { destroyed } = this.conditions
    return destroyed.size > 0 && destroyed.has(cell) ? floorTerrain(this.level) : this.terrains[this.terrainCells[cell]]
  }

  /** The navigator keeps the object, so the caller must not alter it afterwards. */
  setConditions(conditions: Conditions): void {
    const cells = cellsThatDiffer(this.conditions, conditions)
    this.conditions = conditions
    this.refresh(cells)
  }

  /** Follows an edit: `level` is the result of `patch`. */
  update(level: Level, patch: Patch, conditions: Conditions = restingConditions(level)): void {
    const previous = this.level
    const cellChanges = patch.filter((change) => change.type === 'cells')
    const changedCount = cellChanges.reduce((sum, change) => sum + change.values.length, 0)
    const needsRebuild =
      level.grids !== previous.grids ||
      level.terrains !== previous.terrains ||
      level.settings.floorTerrainId !== previous.settings.floorTerrainId ||
      changedCount > Math.max(1024, level.width * level.height * REBUILD_SHARE)
    for (const id of this.routers.keys()) {
      if (needsRebuild || level.profiles.get(id) !== previous.profiles.get(id)) this.routers.delete(id)
    }
    const cells = cellsThatDiffer(this.conditions, conditions)
    if (!needsRebuild) for (const change of cellChanges) forEachChangedCell(change, (cell) => cells.push(cell))
    this.level = level
    this.conditions = conditions
    this.terrains = terrainsByCode(level)
    this.terrainCells = gridOf(level, TERRAIN_GRID)
    this.refresh(cells)
  }

  private refresh(cells: number[]): void {
    for (const [id, router] of this.routers) {
      const profile = profileOf(this.level, id)
      router.update(cells, cellCoster(this.level, profile, this.conditions), () =>
        usableJumps(this.level, profile, this.conditions, router.grid.costs),
      )
    }
  }
}
