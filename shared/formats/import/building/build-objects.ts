import { z } from 'zod'
import { cellOf, clampCell, isOnMap, type Cell, type Point } from '../../../grid/cell'
import { overriding } from '../../../model/inheritance'
import { forTables, makeItem, OBJECT_TABLES, type ItemInput, type Level, type ObjectTable } from '../../../model/level'
import { LIMITS } from '../../../model/limits'
import { tableFrom } from '../../../model/new-level'
import { OBJECT_KINDS } from '../../../model/objects'
import * as schema from '../../../model/schema'
import * as parts from '../../../model/schema/parts'
import { InputError } from '../../../text/input-error'
import { message } from '../../../text/message'
import { inCells, roleOf, type Build } from './build-cells'
import { OBJECT_ROLES, type ObjectRole } from '../options'
import { PropertyBag } from '../reading/properties'
import { boundsOf, fillCells } from './shapes'
import type { ObjectLayer, SourceObject } from '../source'

/** A door object larger than this many cells is a picture of a door, and gives one. */
const WIDEST_DOOR = 16

type Placeable = Exclude<ObjectRole, 'ignore' | 'wall'>

/** Turns a source's objects into a level's. Ids follow the source's order, so one source always gives the same file. */
export class ObjectBuilder {
  private readonly items: { [Table in ObjectTable]: ItemInput<Table>[] } = forTables(OBJECT_TABLES, () => [])
  private readonly routeIds = new Map<string, string>()
  private readonly routesWanted: [npc: ItemInput<'npcs'>, objectId: string][] = []
  private readonly namesUsed = new Map<string, number>()
  private readonly npcTypes: Map<string, schema.NpcType>
  private count = 0

  constructor(
    private readonly build: Build,
    private readonly level: Level,
  ) {
    this.npcTypes = new Map(level.npcTypes)
  }

  addLayer(layer: ObjectLayer): void {
    const { report } = this.build
    const kinds = new Map(
      layer.values.map((kind) => [
        kind.key,
        { kind, role: this.checkedRole(roleOf(this.build, layer, kind)), taken: 0 },
      ]),
    )
    for (const object of layer.objects) {
      const entry = kinds.get(object.kind)
      if (!entry || entry.role === 'ignore' || entry.role === 'wall') continue
      if (this.add(object, entry.role, entry.kind.key.split(':')[0])) entry.taken++
    }
    for (const { kind, role, taken } of kinds.values()) {
      const params = { layer: layer.key, kind: kind.name, role: message(`import.role.${role}`) }
      if (taken > 0) report.taken.push(message('import.tookObjects', { ...params, count: taken }))
      if (role === 'wall' || taken === kind.count) continue
      report.leftOut.push(
        message(role === 'ignore' ? 'import.leftObjects' : 'import.unfitObjects', {
          ...params,
          count: kind.count - taken,
        }),
      )
    }
  }

  finish(): Level {
    for (const [npc, objectId] of this.routesWanted) {
      npc.routeId = this.routeIds.get(objectId) ?? null
      if (!npc.routeId)
        this.build.report.warnings.push(message('import.unknownRoute', { name: npc.name, id: objectId }))
    }
    const lengths = new Map(this.items.patrolRoutes.map((route) => [route.id, route.waypoints?.length ?? 0]))
    for (const npc of this.items.npcs)
      if ((npc.startWaypoint ?? 0) >= (lengths.get(npc.routeId ?? '') ?? 0)) npc.startWaypoint = 0
    const level: Level = {
      ...this.level,
      npcTypes: this.npcTypes,
      ...Object.fromEntries(OBJECT_TABLES.map((table) => [table, tableFrom(table, this.items[table])])),
    }
    return { ...level, npcs: new Map(Array.from(level.npcs, ([id, npc]) => [id, overriding(level, 'npcs', npc)])) }
  }

  private checkedRole(role: string): ObjectRole {
    const known = OBJECT_ROLES.find((known) => known === role)
    if (known) return known
    throw new InputError('import.unknownRole', { name: role, names: OBJECT_ROLES.join(', ') })
  }

  private identify(role: Placeable, name: string, type: string): { id: string; name: string } {
    if (++this.count > LIMITS.objects) throw new InputError('limit.objects', { limit: LIMITS.objects })
    const id = `${role}-${String(this.count).padStart(5, '0')}`
    if (name) return { id, name: name.slice(0, 200) }
    const stem = (type || role).slice(0, 190)
    this.namesUsed.set(stem, (this.namesUsed.get(stem) ?? 0) + 1)
    return { id, name: `${stem} ${this.namesUsed.get(stem)}` }
  }

  private cellAt(point: Point): Cell {
    return cellOf(inCells(this.build, point))
  }

  /** Points off the map move to its edge. Undefined when none is on it. */
  private cellsAt(name: string, points: Point[]): Cell[] | undefined {
    const cells = points.map((point) => this.cellAt(point))
    const outside = cells.filter((cell) => !isOnMap(this.level, cell)).length
    if (outside === cells.length) return undefined
    if (outside > 0) this.build.report.warnings.push(message('import.pointsMoved', { name, count: outside }))
    return cells.map((cell) => clampCell(this.level, cell))
  }

  private cellsUnder(object: SourceObject): Cell[] {
    const outline = object.points.map((point) => inCells(this.build, point))
    const { width, height } = boundsOf(outline)
    const cells: Cell[] = []
    if (width * height > WIDEST_DOOR || width + height > WIDEST_DOOR + 1) return cells
    fillCells(this.level, outline, (y, left, right) => {
      for (let x = left; x < right; x++) cells.push([x, y])
    })
    return cells
  }

  private addRoute(
    object: SourceObject,
    bag: PropertyBag,
    type: string,
    properties: schema.Property[],
  ): ItemInput<'patrolRoutes'> | undefined {
    const cells = this.cellsAt(object.name || type, object.path?.points ?? [object.at])
    if (!cells) return undefined
    const { wait, facing, sweep } = schema.waypointSchema.shape
    const waypoints = cells.map((cell, index) => ({
      cell,
      wait: bag.take(`wait${index}`, wait),
      facing: bag.take(`facing${index}`, facing),
      sweep: bag.take(`sweep${index}`, sweep),
    }))
    const mode =
      bag.take('mode', OBJECT_KINDS.patrolRoutes.fields.mode.schema) ??
      (object.path?.isClosed ? 'loop' : 'backAndForth')
    const route = { ...this.identify('route', object.name, type), mode, waypoints, properties }
    this.items.patrolRoutes.push(route)
    this.routeIds.set(object.id, route.id)
    return route
  }

  /** A profile or a tree, by id or name. One that the level lacks stays a custom property. */
  private takeReference(bag: PropertyBag, key: 'profile' | 'tree'): string | null | undefined {
    const items = [...this.level[`${key}s`].values()]
    const find = (value: unknown): string | null | undefined =>
      value === '' ? null : items.find(({ id, name }) => id === value || name === value)?.id
    const known = { safeParse: (value: unknown) => ({ data: find(value) }) }
    const byId = bag.take(`${key}Id`, known)
    return byId === undefined ? bag.take(key, known) : byId
  }

  /** As Picket's own export gives it. A type that the level lacks is made from the first NPC that has it. */
  private takeType(bag: PropertyBag, npc: ItemInput<'npcs'>): string | null {
    if (!['typeId', 'typeName'].every((key) => bag.rest.some(({ name }) => name === key))) return null
    const [id, name] = [bag.take('typeId', parts.id), bag.take('typeName', parts.name) ?? '']
    if (id && !this.npcTypes.has(id))
      this.npcTypes.set(id, makeItem('npcTypes', { ...schema.npcTraitsSchema.parse(npc), id, name }))
    return id ?? null
  }

  private addNpc(object: SourceObject, bag: PropertyBag, type: string, cell: Cell): void {
    const npc: ItemInput<'npcs'> = {
      ...this.identify('npc', object.name, type),
      ...bag.takeFields(OBJECT_KINDS.npcs.fields),
      ...bag.readAdded(OBJECT_KINDS.npcs.fields),
      profileId: this.takeReference(bag, 'profile'),
      treeId: this.takeReference(bag, 'tree'),
      cell,
      properties: bag.rest,
    }
    npc.typeId = this.takeType(bag, npc)
    const wanted = bag.take('route', z.union([z.int(), z.string()]))
    if (object.path) npc.routeId = this.addRoute({ ...object, name: `${npc.name} route` }, bag, type, [])?.id
    else if (wanted) this.routesWanted.push([npc, String(wanted)])
    this.items.npcs.push(npc)
  }

  private addZone(object: SourceObject, bag: PropertyBag, type: string): boolean {
    const { x, y, width, height } = boundsOf(object.points.map((point) => inCells(this.build, point)))
    const [left, top] = [Math.round(x), Math.round(y)]
    const [right, bottom] = [Math.max(left, Math.round(x + width) - 1), Math.max(top, Math.round(y + height) - 1)]
    if (right < 0 || bottom < 0 || left >= this.level.width || top >= this.level.height) return false
    const [cell, far] = [clampCell(this.level, [left, top]), clampCell(this.level, [right, bottom])]
    const size = { width: far[0] - cell[0] + 1, height: far[1] - cell[1] + 1 }
    const color = bag.take('color', OBJECT_KINDS.zones.fields.color.schema)
    this.items.zones.push({
      ...this.identify('zone', object.name, type),
      cell,
      ...size,
      color,
      tags: bag.readAdded(OBJECT_KINDS.zones.fields).tags,
      properties: bag.rest,
    })
    return true
  }

  /** False when the object cannot be what its role asks. */
  private add(object: SourceObject, role: Placeable, type: string): boolean {
    const { items, build } = this
    const bag = new PropertyBag(object.properties, ({ name, value }) =>
      build.report.warnings.push(
        message('import.badProperty', { object: object.name || type, name, value: String(value) }),
      ),
    )
    // The bag gives up properties as they are taken, so this list ends with just the custom ones.
    const properties = bag.rest
    const named = (): { id: string; name: string } => this.identify(role, object.name, type)
    if (role === 'route') return this.addRoute(object, bag, type, properties) !== undefined
    if (role === 'zone') return this.addZone(object, bag, type)
    if (role === 'link') {
      const cells = object.path && this.cellsAt(object.name || type, object.path.points)
      if (!cells) return false
      const traits = { ...bag.takeFields(OBJECT_KINDS.links.fields), ...bag.readAdded(OBJECT_KINDS.links.fields) }
      items.links.push({ ...named(), ...traits, from: cells[0], to: cells[cells.length - 1], properties })
      return true
    }
    const start =
      role === 'npc' && object.shape === 'polyline' ? this.cellsAt(object.name || type, object.points)?.[0] : undefined
    const cell = start ?? this.cellAt(object.at)
    if (!isOnMap(this.level, cell)) return false
    if (role === 'npc') this.addNpc(object, bag, type, cell)
    else if (role === 'cover') {
      items.coverPoints.push({
        ...named(),
        ...bag.takeFields(OBJECT_KINDS.coverPoints.fields),
        cell,
        properties,
      })
    } else if (role === 'door') {
      const { fields } = OBJECT_KINDS.doors
      const values = { ...bag.takeFields(fields), ...bag.readAdded(fields, ['width', 'height']) }
      const cells = this.cellsUnder(object)
      for (const under of cells.length > 0 ? cells : [cell])
        items.doors.push({ ...named(), ...values, cell: under, properties })
    } else if (items.markers.some((marker) => marker.role === role)) return false
    else items.markers.push({ ...named(), role, cell, properties })
    return true
  }
}
