import type { Cell, Point } from '../../grid/cell'
import { defaultOf, valuesIn, type Field, type Fields } from '../../model/fields/field'
import { fieldsOf, type Level, type ObjectTable } from '../../model/level'
import { propertiesOf, typeOf } from '../../model/inheritance'
import { WAYPOINT_FIELDS } from '../../model/objects/patrol-route'
import { areaOf, cellsOf, objectsIn, type Placed } from '../../model/placement'
import type { PatrolRoute } from '../../model/schema'
import { exportedId } from './fields'
import { tablesStartingWith } from './schema'
import { tiledClassOf, type TiledObject, type TiledProperty } from './tiled-schema'
import isEqual from 'fast-deep-equal'
import { effectSources } from '../../model/effect-sources'
import { EFFECTS } from '../../model/effects'
import { referencesIn } from '../../model/fields/rewrite'
import { keyOf } from '../../model/references'

/** Routes come first, so that an NPC can point at its own. */
const ORDER = tablesStartingWith('patrolRoutes', 'npcs', 'coverPoints')

/** Undefined for what is no single value, or is told by the object's shape. */
function tiledTypeOf(field: Field, value: unknown): TiledProperty['type'] | undefined {
  if (field.type === 'color') return 'color'
  if (typeof value === 'boolean') return 'bool'
  if (typeof value === 'number') return field.type === 'number' && !field.whole ? 'float' : 'int'
  return typeof value === 'string' ? 'string' : undefined
}

/** The item's fields as properties of the same names, but for those that are left out. Effects and conditions are JSON. */
export function fieldProperties(level: Level, fields: Fields, item: object, leftOut: string[] = []): TiledProperty[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const stored = valuesIn(item)[name]
    // At its default it must not hide a custom property of the same name, which a game may have been reading.
    if (field.isNew && isEqual(stored, defaultOf(field))) return []
    const isNested = field.type === 'group' || (field.type === 'list' && field.variants)
    const text = isNested ? JSON.stringify(stored) : stored
    const own = field.type === 'names' && Array.isArray(stored) ? stored.join(', ') || undefined : text
    const value = field.type === 'reference' ? exportedId(level, field.table, own as string | null) : own
    const type = leftOut.includes(name) ? undefined : tiledTypeOf(field, value)
    return type ? [{ name, type, value: value as TiledProperty['value'] }] : []
  })
}

/** Tiled allows a name once, so the first of each is kept. */
export const tiledProperties = (properties: TiledProperty[]): TiledProperty[] =>
  properties
    .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index)
    .map(({ name, type, value }) => ({
      name,
      type,
      value: type === 'color' ? `#ff${String(value).slice(1).toLowerCase()}` : value,
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))

/** Each under its name and its waypoint's index, and only where it has an effect. */
const waypointProperties = (level: Level, { waypoints }: PatrolRoute): TiledProperty[] =>
  waypoints.flatMap((waypoint, index) =>
    fieldProperties(level, WAYPOINT_FIELDS, waypoint)
      .filter(({ name, value }) => value !== 0 || name === 'facing')
      .map((property) => ({ ...property, name: property.name + index })),
  )

function shapeOf(placed: Placed, tile: number): Point & Partial<TiledObject> {
  const area = areaOf(placed)
  if (area) return { x: area.x * tile, y: area.y * tile, width: area.width * tile, height: area.height * tile }
  const cells = cellsOf(placed)
  const [[x, y]] = cells
  const centre = { x: (x + 0.5) * tile, y: (y + 0.5) * tile }
  const isRoute = placed.table === 'patrolRoutes'
  if (cells.length === 1 && !isRoute) return { ...centre, point: true }
  const points = cells.map((cell: Cell) => ({ x: (cell[0] - x) * tile, y: (cell[1] - y) * tile }))
  return { ...centre, [isRoute && placed.item.mode === 'loop' ? 'polygon' : 'polyline']: points }
}

export function tiledObjects(level: Level, tile: number): TiledObject[] {
  const objects = ORDER.flatMap((table) => objectsIn<ObjectTable>(level, table)).filter(
    (placed) => cellsOf(placed).length > 0,
  )
  const routeObjects = new Map(
    objects.flatMap(({ table, item }, index) => (table === 'patrolRoutes' ? [[item.id, index + 1] as const] : [])),
  )
  const isNamedInEffects = new Set(
    effectSources(level).flatMap(({ effects }) =>
      effects.flatMap((effect) => referencesIn(EFFECTS[effect.type].fields, effect)).map(keyOf),
    ),
  )
  return objects.map((placed, index) => {
    const { table, item } = placed
    const route = table === 'npcs' && routeObjects.get(item.routeId ?? '')
    const type = typeOf(level, table, item)
    const toldOtherwise = areaOf(placed)
      ? ['width', 'height']
      : { npcs: type ? ['routeId'] : ['routeId', 'typeId'], markers: ['role'] }[table as string]
    return {
      id: index + 1,
      name: item.name,
      type: table === 'markers' ? item.role : tiledClassOf(table),
      width: 0,
      height: 0,
      rotation: 0,
      visible: true,
      ...shapeOf(placed, tile),
      properties: tiledProperties([
        ...fieldProperties(level, fieldsOf(table), item, toldOtherwise),
        ...(table === 'patrolRoutes' ? waypointProperties(level, item) : []),
        ...(route ? [{ name: 'route', type: 'object', value: route } as const] : []),
        ...(isNamedInEffects.has(`${table} ${item.id}`)
          ? [{ name: 'picketId', type: 'string', value: item.id } as const]
          : []),
        ...(type ? [{ name: 'typeName', type: 'string', value: type.name } as const] : []),
        ...propertiesOf(level, table, item),
      ]),
    }
  })
}
