import { genericSchema } from '../formats/export/schema'
import type { Cell, Point } from '../grid/cell'
import { parseJson, parseWith } from '../model/file/text'
import { TERRAIN_GRID, type Level } from '../model/level'
import { newLevel, tableFrom } from '../model/new-level'
import type { Property } from '../model/schema'
import { InputError } from '../text/input-error'

const cellOf = ({ x, y }: Point): Cell => [x, y]
const ordered = <T>(items: T[]): (T & { order: number })[] => items.map((item, order) => ({ ...item, order }))

/** The table's own schema checks that each value has its property's type. */
const named = <T extends { properties: object[] }>(item: T): Omit<T, 'properties'> & { properties: Property[] } => ({
  ...item,
  properties: item.properties as Property[],
})

const placed = <T extends { cell: Point; properties: object[] }>(
  item: T,
): Omit<T, 'cell' | 'properties'> & { cell: Cell; properties: Property[] } => ({
  ...item,
  cell: cellOf(item.cell),
  properties: item.properties as Property[],
})

/** The level that a `generic` export was made from, less its scenarios and presets. */
export function readGenericExport(source: unknown): Level {
  const value = typeof source === 'string' ? parseJson(source) : source
  if ((value as { format?: unknown } | null)?.format !== 'picket-generic') throw new InputError('exportFile.notGeneric')
  const data = parseWith(genericSchema, value)
  const gridOf = (grid: string, values: number[]): [string, Uint8Array] => {
    if (values.length !== data.width * data.height || values.includes(-1))
      throw new InputError('exportFile.badGrid', { grid })
    return [grid, Uint8Array.from(values)]
  }
  const codes = data.terrains.map((terrain) => terrain.symbol.charCodeAt(0))
  const profiles = data.profiles.map(({ costs: _costs, terrainCosts, layerWeights, ...profile }) => ({
    ...profile,
    terrainCosts: Object.fromEntries(terrainCosts.map(({ terrainId, cost }) => [terrainId, cost])),
    layerWeights: Object.fromEntries(layerWeights.map(({ layerId, percent }) => [layerId, percent])),
  }))
  const routes = data.patrolRoutes.map(({ legs: _legs, waypoints, ...route }) => ({
    ...named(route),
    waypoints: waypoints.map(({ cell, wait, hasFacing, facing, sweep }) => ({
      cell: cellOf(cell),
      wait,
      facing: hasFacing ? facing : null,
      sweep,
    })),
  }))
  return {
    ...newLevel(data, {
      ...data.settings,
      name: data.name,
      cellSize: data.cellSize,
      origin: cellOf(data.origin),
      defaultProfileId: profiles[0].id,
      lightLayerId: data.settings.lightLayerId || null,
    }),
    grids: new Map([
      gridOf(
        TERRAIN_GRID,
        data.terrain.map((index) => codes[index] ?? -1),
      ),
      ...data.layers.map(({ id, values }) => gridOf(id, values)),
    ]),
    terrains: tableFrom('terrains', ordered(data.terrains)),
    layers: tableFrom('layers', ordered(data.layers.map(({ values: _values, ...layer }) => layer))),
    profiles: tableFrom('profiles', ordered(profiles)),
    presets: new Map(),
    trees: tableFrom('trees', data.trees),
    markers: tableFrom('markers', data.markers.map(placed)),
    coverPoints: tableFrom('coverPoints', data.coverPoints.map(placed)),
    doors: tableFrom('doors', data.doors.map(placed)),
    zones: tableFrom('zones', data.zones.map(placed)),
    links: tableFrom(
      'links',
      data.links.map((link) => ({ ...named(link), from: cellOf(link.from.cell), to: cellOf(link.to.cell) })),
    ),
    patrolRoutes: tableFrom('patrolRoutes', routes),
    npcs: tableFrom(
      'npcs',
      data.npcs.map((npc) => ({ ...placed(npc), routeId: npc.routeId || null, treeId: npc.treeId || null })),
    ),
  }
}
