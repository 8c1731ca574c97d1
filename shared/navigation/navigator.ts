import { forEachChangedCell } from '../edit/cells-change'
import type { Patch } from '../edit/patch'
import type { Cell } from '../grid/cell'
import { floorTerrain, gridOf, TERRAIN_GRID, terrainsByCode, type Level } from '../model/level'
import type { Terrain } from '../model/schema'
import { cellCoster, finalCosts, usableJumps } from './cell-cost'
import { cellsThatDiffer, conditionsOf, type Conditions } from './conditions'
import { CostGrid } from './cost-grid'
import type { Path, Route } from './route'
import type { Landmarks } from './landmarks'
import { Router } from './router'
import { Search } from './search'
import { rawPath, smoothPath } from './smoothing'
import { equipped, profileFor, type Equipped, type Traveller } from './traveller'

/** When an edit changes more than this share of the map, building afresh is quicker than patching. */
const REBUILD_SHARE = 1 / 16

/** Each takes memory for the whole map, and abilities can be combined in very many ways. */
const MOST_ROUTERS = 64

interface Entry {
  router: Router
  traveller: Equipped
  opensDoors: boolean
}

/** Routes on a level for every profile, kept up to date through edits. A null profile is the default one. */
export class Navigator {
  conditions: Conditions
  private readonly routers = new Map<string, Entry>()
  /** By whether it opens doors. */
  private lastAsked: (Equipped & { entry: Entry })[] = []
  private search: Search | undefined
  private terrains: Terrain[]
  private terrainCells: Uint8Array

  /** `Guides` is the class of landmarks, for whoever asks for many routes on a map that stays as it is. */
  constructor(
    public level: Level,
    private readonly Guides?: typeof Landmarks,
  ) {
    this.conditions = conditionsOf(level)
    this.terrains = terrainsByCode(level)
    this.terrainCells = gridOf(level, TERRAIN_GRID)
  }

  router(traveller: Traveller = null): Router {
    return this.entryFor(traveller, true).router
  }

  /** What a body cannot pass through. A route may lead through a closed door, but nobody walks through one. */
  walls(traveller: Traveller = null): CostGrid {
    return this.entryFor(traveller, this.conditions.latches.size === 0).router.grid
  }

  route(traveller: Traveller, from: Cell, to: Cell): Route {
    return this.router(traveller).cached(from, to).route
  }

  /** The route as an NPC walks it: smoothed, unless the profile turns that off. */
  path(traveller: Traveller, from: Cell, to: Cell): Path {
    const cached = this.router(traveller).cached(from, to)
    cached.path ??= profileFor(this.level, traveller).smooth
      ? this.smooth(traveller, cached.route)
      : rawPath(cached.route)
    return cached.path
  }

  smooth(traveller: Traveller, route: Route): Path {
    const { grid } = this.router(traveller)
    return smoothPath(grid, (cell) => this.terrainAt(cell).ability, profileFor(this.level, traveller), route)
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
  update(level: Level, patch: Patch, conditions: Conditions = conditionsOf(level)): void {
    const previous = this.level
    this.lastAsked = []
    const cellChanges = patch.filter((change) => change.type === 'cells')
    const changedCount = cellChanges.reduce((sum, change) => sum + change.values.length, 0)
    const needsRebuild =
      level.grids !== previous.grids ||
      level.terrains !== previous.terrains ||
      level.settings.floorTerrainId !== previous.settings.floorTerrainId ||
      level.settings.lightLayerId !== previous.settings.lightLayerId ||
      changedCount > Math.max(1024, level.width * level.height * REBUILD_SHARE)
    for (const [key, { traveller }] of this.routers) {
      const id = traveller.profileId ?? ''
      if (needsRebuild || level.profiles.get(id) !== previous.profiles.get(id)) this.routers.delete(key)
    }
    const cells = cellsThatDiffer(this.conditions, conditions)
    if (!needsRebuild) for (const change of cellChanges) forEachChangedCell(change, (cell) => cells.push(cell))
    this.level = level
    this.conditions = conditions
    this.terrains = terrainsByCode(level)
    this.terrainCells = gridOf(level, TERRAIN_GRID)
    this.refresh(cells)
  }

  /** A crowd asks for the same one over and over. */
  private entryFor(traveller: Traveller, opensDoors: boolean): Entry {
    if (typeof traveller !== 'object' || !traveller) return this.lookUp(traveller, opensDoors)
    const { profileId, abilities } = traveller
    const last = this.lastAsked[Number(opensDoors)]
    if (last?.profileId === profileId && last.abilities === abilities) return last.entry
    const entry = this.lookUp(traveller, opensDoors)
    this.lastAsked[Number(opensDoors)] = { profileId, abilities, entry }
    return entry
  }

  private lookUp(traveller: Traveller, opensDoors: boolean): Entry {
    const { level, conditions, routers } = this
    const profile = profileFor(level, traveller)
    const isPlain = opensDoors && profile === level.profiles.get(profile.id)
    const key = isPlain ? profile.id : JSON.stringify([profile.id, opensDoors, profile.abilities.toSorted()])
    const known = routers.get(key)
    if (known) return known
    const grid = new CostGrid(level, finalCosts(level, profile, conditions, opensDoors), profile.neighbours)
    grid.setJumps(usableJumps(level, profile, conditions, grid.costs))
    if (this.search?.cellCount !== grid.costs.length) this.search = new Search(grid.costs.length)
    const { abilities } = equipped(traveller)
    const entry = { router: new Router(grid, this.search), traveller: { profileId: profile.id, abilities }, opensDoors }
    if (this.Guides) entry.router.landmarks = new this.Guides(grid)
    if (routers.size >= MOST_ROUTERS + 2 * level.profiles.size) {
      routers.clear()
      this.lastAsked = []
    }
    routers.set(key, entry)
    return entry
  }

  private refresh(cells: number[]): void {
    for (const { router, traveller, opensDoors } of this.routers.values()) {
      const profile = profileFor(this.level, traveller)
      router.update(cells, cellCoster(this.level, profile, this.conditions, opensDoors), () =>
        usableJumps(this.level, profile, this.conditions, router.grid.costs),
      )
    }
  }
}
