import { validParams } from '../../behavior/flat-tree'
import { directionOf } from '../../grid/angles'
import { centreOf, type Cell, type Point } from '../../grid/cell'
import { byId, gridOf, inOrder, profileOf, TERRAIN_GRID, terrainsByCode, type Level } from '../../model/level'
import type { PatrolRoute, Profile, Property, Tree, TreeNode } from '../../model/schema'
import { Navigator } from '../../navigation/navigator'
import { planPatrol, patrollersByRoute, type Patroller } from '../../navigation/patrol'
import * as schema from './schema'
import type { CommonExport, ExportedProperty, WorldPoint } from './schema'

/** How one target sees the map. Points, vectors and angles go in as the editor has them. */
export interface TargetSpace {
  axes: CommonExport['axes']
  countsRowsFromBottom: boolean
  origin: WorldPoint
  world(point: Point): WorldPoint
  vector(direction: Point): WorldPoint
  angle(facing: number): number
  propertyValue(property: Property): ExportedProperty['value']
}

type Place = { cell: Point; world: WorldPoint }
type Exported<Table extends 'profiles' | 'patrolRoutes'> = CommonExport[Table][number]

/** Copies by name, which fixes the order of the keys and leaves out any that this version does not know. */
export const pick = <T, Key extends keyof T>(item: T, keys: readonly Key[]): NoInfer<Pick<T, Key>> =>
  Object.fromEntries(keys.map((key) => [key, item[key]])) as Pick<T, Key>

/** Drops the noise that arithmetic leaves, such as 0.30000000000000004. */
export const tidy = (value: number): number => Number(value.toFixed(9)) + 0

const tidyPoint = ({ x, y, z }: WorldPoint): WorldPoint =>
  z === undefined ? { x: tidy(x), y: tidy(y) } : { x: tidy(x), y: tidy(y), z: tidy(z) }

/** The part of an export that every JSON target has. */
class Exporter {
  private readonly navigator: Navigator

  constructor(
    private readonly level: Level,
    private readonly space: TargetSpace,
  ) {
    this.navigator = new Navigator(level)
  }

  build(): CommonExport {
    const { level, space } = this
    const { settings, width, height } = level
    const terrains = inOrder(level.terrains)
    const indexByCode = terrainsByCode(level).map((terrain) => terrains.indexOf(terrain))
    const first = profileOf(level)
    const patrollers = patrollersByRoute(level)
    return {
      formatVersion: schema.EXPORT_VERSION,
      name: settings.name,
      width,
      height,
      cellSize: settings.cellSize,
      origin: space.origin,
      axes: space.axes,
      settings: { ...pick(settings, schema.SETTING_KEYS), lightLayerId: settings.lightLayerId ?? '' },
      properties: this.properties(settings.properties),
      terrains: terrains.map((terrain) => pick(terrain, schema.TERRAIN_KEYS)),
      terrain: this.rows(gridOf(level, TERRAIN_GRID).map((code) => indexByCode[code])),
      layers: inOrder(level.layers).map(({ id, name, color }) => ({
        id,
        name,
        color,
        values: this.rows(gridOf(level, id)),
      })),
      profiles: [first, ...inOrder(level.profiles).filter((other) => other !== first)].map((profile) =>
        this.profile(profile),
      ),
      links: byId(level.links).map((link) => ({
        ...this.named(link),
        ...pick(link, schema.LINK_KEYS),
        from: this.place(link.from),
        to: this.place(link.to),
      })),
      doors: byId(level.doors).map((door) => ({ ...this.named(door), ...this.place(door.cell), open: door.open })),
      zones: byId(level.zones).map(({ cell: [x, y], ...zone }) => ({
        ...this.named(zone),
        cell: this.cell([x, space.countsRowsFromBottom ? y + zone.height - 1 : y]),
        world: tidyPoint(space.world({ x: x + zone.width / 2, y: y + zone.height / 2 })),
        ...pick(zone, ['width', 'height', 'color']),
      })),
      markers: byId(level.markers).map((marker) => ({
        ...this.named(marker),
        ...this.place(marker.cell),
        role: marker.role,
      })),
      coverPoints: byId(level.coverPoints).map((cover) => ({
        ...this.named(cover),
        ...this.place(cover.cell),
        ...this.heading(cover.facing),
        arc: cover.arc,
      })),
      patrolRoutes: byId(level.patrolRoutes).map((route) => this.patrolRoute(route, patrollers.get(route.id) ?? [])),
      npcs: byId(level.npcs).map((npc) => ({
        ...this.named(npc),
        ...this.place(npc.cell),
        ...this.heading(npc.facing),
        profileId: profileOf(level, npc.profileId).id,
        routeId: npc.routeId ?? '',
        treeId: npc.treeId ?? '',
        ...pick(npc, schema.TRAIT_KEYS),
      })),
    }
  }

  private profile(profile: Profile): Exported<'profiles'> {
    const sorted = (values: Record<string, number>): [string, number][] =>
      Object.entries(values).sort(([a], [b]) => (a < b ? -1 : 1))
    return {
      ...pick(profile, schema.PROFILE_KEYS),
      terrainCosts: sorted(profile.terrainCosts).map(([terrainId, cost]) => ({ terrainId, cost })),
      layerWeights: sorted(profile.layerWeights).map(([layerId, percent]) => ({ layerId, percent })),
      costs: this.rows(this.navigator.router(profile.id).grid.costs),
    }
  }

  private patrolRoute(route: PatrolRoute, patrollers: Patroller[]): Exported<'patrolRoutes'> {
    return {
      ...this.named(route),
      mode: route.mode,
      waypoints: route.waypoints.map(({ cell, wait, facing, sweep }) => ({
        ...this.place(cell),
        wait,
        hasFacing: facing !== null,
        ...this.heading(facing ?? 0),
        sweep,
      })),
      legs: patrollers.flatMap((patroller) =>
        planPatrol(this.navigator, route, patroller).legs.map(({ from, to, path, seconds }) => ({
          profileId: patroller.profileId,
          from,
          to,
          status: path.route.status,
          cost: path.route.cost,
          speed: patroller.speed,
          seconds: tidy(seconds),
          cells: path.route.cells.map((cell) => this.cell(cell)),
          points: path.points.map((cell, index) => ({ ...this.place(cell), linkId: path.arrivesBy[index] ?? '' })),
        })),
      ),
    }
  }

  private named(item: { id: string; name: string; properties: Property[] }): {
    id: string
    name: string
    properties: ExportedProperty[]
  } {
    return { id: item.id, name: item.name, properties: this.properties(item.properties) }
  }

  private properties(properties: Property[]): ExportedProperty[] {
    return properties.map((property) => ({
      name: property.name,
      type: property.type,
      value: this.space.propertyValue(property),
    }))
  }

  private cell([x, y]: Cell): Point {
    return { x, y: this.space.countsRowsFromBottom ? this.level.height - 1 - y : y }
  }

  private place(cell: Cell): Place {
    return { cell: this.cell(cell), world: tidyPoint(this.space.world(centreOf(cell))) }
  }

  private heading(facing: number): { facing: number; direction: WorldPoint } {
    return { facing: this.space.angle(facing), direction: tidyPoint(this.space.vector(directionOf(facing))) }
  }

  private rows(grid: Uint8Array): number[] {
    const { width, height } = this.level
    const values = new Array<number>(grid.length)
    for (let y = 0; y < height; y++) {
      const source = this.cell([0, y]).y * width
      for (let x = 0; x < width; x++) values[y * width + x] = grid[source + x]
    }
    return values
  }
}

export const commonExport = (level: Level, space: TargetSpace): CommonExport => new Exporter(level, space).build()

const spelledOut = (node: TreeNode): TreeNode => ({
  ...pick(node, ['id', 'type', 'name']),
  params: validParams(node),
  children: node.children.map(spelledOut),
})

/** The trees with every parameter given, so that a game need not know the defaults. */
export const nestedTrees = (level: Level): Tree[] =>
  byId(level.trees).map(({ id, name, root }) => ({ id, name, root: spelledOut(root) }))
