import type { Point, Size } from '../../grid/cell'
import type { Property } from '../../model/schema'
import { pick } from './common'
import { LINK_KEYS, TRAIT_KEYS, type ExportedProperty, type GenericExport } from './schema'
import type { TiledObject, TiledProperty } from './tiled-schema'

type Values = Record<string, string | number | boolean>
type Named = { name: string; properties: ExportedProperty[] }

const REAL_VALUED = /^(wait\d+|speed|turnRate|health|cellSize|origin[XY]|damagePerSecond|.*([sS]econds|Range))$/

function typeOf(name: string, value: Values[string]): Property['type'] {
  if (typeof value === 'number') return REAL_VALUED.test(name) ? 'float' : 'int'
  if (typeof value === 'boolean') return 'bool'
  return name === 'color' ? 'color' : 'string'
}

/** Picket's own values and the designer's properties. Tiled allows a name once, and Picket's come first. */
export function tiledProperties(values: Values, others: TiledProperty[] = []): TiledProperty[] {
  const own = Object.entries(values).map(([name, value]) => ({ name, type: typeOf(name, value), value }))
  return [...own, ...others]
    .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index)
    .map(({ name, type, value }) => ({
      name,
      type,
      value: type === 'color' ? `#ff${String(value).slice(1).toLowerCase()}` : value,
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
}

export function tiledObjects(data: GenericExport, tile: number): TiledObject[] {
  const objects: TiledObject[] = []
  const add = (
    type: TiledObject['type'],
    item: Named,
    shape: Point & Partial<TiledObject>,
    values: Values = {},
    references: TiledProperty[] = [],
  ): number => {
    const properties = tiledProperties(values, [...references, ...item.properties])
    const id = objects.length + 1
    return objects.push({
      id,
      name: item.name,
      type,
      width: 0,
      height: 0,
      rotation: 0,
      visible: true,
      ...shape,
      properties,
    })
  }
  const centre = ({ x, y }: Point): Point => ({ x: (x + 0.5) * tile, y: (y + 0.5) * tile })
  const point = (cell: Point): Point & { point: true } => ({ ...centre(cell), point: true })
  const line = (cells: Point[], kind: 'polyline' | 'polygon'): Point => ({
    ...centre(cells[0]),
    [kind]: cells.map(({ x, y }) => ({ x: (x - cells[0].x) * tile, y: (y - cells[0].y) * tile })),
  })
  const box = ({ x, y }: Point, { width, height }: Size): Point & Partial<TiledObject> => ({
    x: x * tile,
    y: y * tile,
    width: width * tile,
    height: height * tile,
  })

  const routeObjects = new Map<string, number>()
  for (const route of data.patrolRoutes.filter(({ waypoints }) => waypoints.length > 0)) {
    const values: Values = { mode: route.mode }
    route.waypoints.forEach(({ wait, hasFacing, facing, sweep }, index) => {
      if (wait > 0) values[`wait${index}`] = wait
      if (hasFacing) values[`facing${index}`] = facing
      if (sweep > 0) values[`sweep${index}`] = sweep
    })
    const cells = route.waypoints.map((waypoint) => waypoint.cell)
    routeObjects.set(route.id, add('route', route, line(cells, route.mode === 'loop' ? 'polygon' : 'polyline'), values))
  }
  for (const npc of data.npcs) {
    const route = routeObjects.get(npc.routeId)
    const values = pick(npc, ['facing', 'profileId', 'treeId', ...TRAIT_KEYS])
    add('npc', npc, point(npc.cell), values, route ? [{ name: 'route', type: 'object', value: route }] : [])
  }
  for (const cover of data.coverPoints) add('cover', cover, point(cover.cell), pick(cover, ['facing', 'arc']))
  for (const marker of data.markers) add(marker.role, marker, point(marker.cell))
  for (const door of data.doors) add('door', door, point(door.cell), { open: door.open })
  for (const link of data.links)
    add('link', link, line([link.from.cell, link.to.cell], 'polyline'), pick(link, LINK_KEYS))
  for (const zone of data.zones) add('zone', zone, box(zone.cell, zone), { color: zone.color })
  return objects
}
