import { cellIndex, cellOf, centreOf, clampCell, distance, isOnMap, type Cell, type Point } from '../../../grid/cell'
import { overriding } from '../../../model/inheritance'
import { forTables, gridOf, OBJECT_TABLES, TERRAIN_GRID, terrainsByCode } from '../../../model/level'
import type { ItemInput, Level, ObjectTable } from '../../../model/level'
import { LIMITS } from '../../../model/limits'
import { tableFrom } from '../../../model/new-level'
import { OBJECT_KINDS } from '../../../model/objects'
import * as schema from '../../../model/schema'
import { InputError } from '../../../text/input-error'
import { message } from '../../../text/message'
import { PropertyBag } from '../reading/properties'
import { describeTarget } from '../rules/describing'
import type { ObjectRole } from '../rules/roles'
import type { SourceLayer, SourceObject, SourceValue } from '../source'
import type { Build } from './context'
import { doorExtent, lockOf } from './doors'
import { placementsIn, type Placement } from './placements'
import { RoutePairing } from './route-pairing'
import { boundsOf } from './shapes'
import { TypeBuilder } from './types'

/** In cells: how far from its place someone looks for open ground under their own body, and beyond it. */
const [MOST_STEP, SLACK] = [4, 0.25]

/** Turns a source's objects into a level's. Ids follow the source's order, so one source always gives the same file. */
export class ObjectBuilder {
  private readonly items: { [Table in ObjectTable]: ItemInput<Table>[] } = forTables(OBJECT_TABLES, () => [])
  private readonly pairing: RoutePairing
  private readonly types: TypeBuilder
  private readonly namesUsed = new Map<string, number>()
  private readonly terrains: schema.Terrain[]
  private count = 0
  private isLitByRule = false

  constructor(
    private readonly build: Build,
    private readonly level: Level,
  ) {
    this.pairing = new RoutePairing(build)
    this.types = new TypeBuilder(build.source, level)
    this.terrains = terrainsByCode(level)
  }

  addLayer(layer: SourceLayer): void {
    const { report } = this.build
    type Tally = { kind: SourceValue; target: Placement['target']; taken: number; left: number }
    const tallies = new Map<string, Tally>()
    for (const placement of placementsIn(this.build, layer)) {
      const { kind, target } = placement
      const key = JSON.stringify([kind.key, target])
      const tally = tallies.get(key) ?? { kind, target, taken: 0, left: 0 }
      tallies.set(key, tally)
      tally[this.add(placement) ? 'taken' : 'left']++
    }
    for (const { kind, target, taken, left } of tallies.values()) {
      const params = { layer: layer.key, kind: kind.name, role: describeTarget(target) }
      const leftKey = target.role === 'ignore' ? 'import.leftObjects' : 'import.unfitObjects'
      if (taken > 0) report.taken.push(message('import.tookObjects', { ...params, count: taken }))
      if (left > 0) report.leftOut.push(message(leftKey, { ...params, count: left }))
    }
  }

  finish(): Level {
    const { items, level: blank } = this
    const replaced = this.pairing.finish((walker, stops) => {
      const path = { points: stops, isClosed: true }
      return this.addRoute({ ...walker.object, id: '', path }, `${walker.npc.name} route`, new PropertyBag([]), [])
    })
    items.patrolRoutes = items.patrolRoutes.filter((route) => !replaced.includes(route))
    const lengths = new Map(items.patrolRoutes.map((route) => [route.id, route.waypoints?.length ?? 0]))
    for (const npc of items.npcs)
      if ((npc.startWaypoint ?? 0) >= (lengths.get(npc.routeId ?? '') ?? 0)) npc.startWaypoint = 0
    const level: Level = {
      ...blank,
      ...this.types.tables,
      ...Object.fromEntries(OBJECT_TABLES.map((table) => [table, tableFrom(table, items[table])])),
      // Light halves everyone's sight in the dark, so a lamp that was only guessed at does not bring it in.
      settings: this.isLitByRule ? { ...blank.settings, lightLayerId: 'light' } : blank.settings,
    }
    return {
      ...level,
      npcs: new Map(Array.from(level.npcs, ([id, npc]) => [id, overriding(level, 'npcs', npc)])),
      props: new Map(Array.from(level.props, ([id, prop]) => [id, overriding(level, 'props', prop)])),
    }
  }

  private identify(role: ObjectRole, name: string, type: string): { id: string; name: string } {
    if (++this.count > LIMITS.objects) throw new InputError('limit.objects', { limit: LIMITS.objects })
    const id = `${role}-${String(this.count).padStart(5, '0')}`
    if (name) return { id, name: name.slice(0, 200) }
    const stem = (type || role).slice(0, 190)
    this.namesUsed.set(stem, (this.namesUsed.get(stem) ?? 0) + 1)
    return { id, name: `${stem} ${this.namesUsed.get(stem)}` }
  }

  private cellAt(point: Point): Cell {
    return cellOf(this.build.inCells(point))
  }

  /** Points off the map move to its edge. Undefined when none is on it. */
  private cellsAt(name: string, points: Point[]): Cell[] | undefined {
    const cells = points.map((point) => this.cellAt(point))
    const outside = cells.filter((cell) => !isOnMap(this.level, cell)).length
    if (outside === cells.length) return undefined
    if (outside > 0) this.build.report.warnings.push(message('import.pointsMoved', { name, count: outside }))
    return cells.map((cell) => clampCell(this.level, cell))
  }

  private isOpen(cell: Cell): boolean {
    const { level } = this
    return isOnMap(level, cell) && !this.terrains[gridOf(level, TERRAIN_GRID)[cellIndex(level, cell)]].blocked
  }

  /** A game places its characters by the pixel. One who only overlaps a wall's cell stands beside it. */
  private footing(object: SourceObject, cell: Cell): Cell {
    if (this.isOpen(cell) || object.path) return cell
    const at = this.build.inCells(object.at)
    const body = boundsOf(object.points.map((point) => this.build.inCells(point)))
    const slack = object.shape === 'point' ? SLACK : -SLACK
    const range = (start: number, length: number, own: number): number[] =>
      Array.from({ length: 2 * MOST_STEP + 1 }, (_, step) => own - MOST_STEP + step).filter(
        (line) => line + 1 > start - slack && line < start + length + slack,
      )
    const near = range(body.y, body.height, cell[1]).flatMap((y) =>
      range(body.x, body.width, cell[0]).map((x): Cell => [x, y]),
    )
    const open = near.filter((each) => this.isOpen(each))
    return open.sort((a, b) => distance(centreOf(a), at) - distance(centreOf(b), at))[0] ?? cell
  }

  private addRoute(
    object: SourceObject,
    name: string,
    bag: PropertyBag,
    properties: schema.Property[],
    type = '',
  ): ItemInput<'patrolRoutes'> | undefined {
    const cells = this.cellsAt(name || type, object.path?.points ?? [object.at])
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
    const route = { ...this.identify('route', name, type), mode, waypoints, properties }
    this.items.patrolRoutes.push(route)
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

  private addNpc({ object, title }: Placement, bag: PropertyBag, cell: Cell, typeName?: string): void {
    const references = { profileId: this.takeReference(bag, 'profile'), treeId: this.takeReference(bag, 'tree') }
    const own = {
      ...bag.takeFields(OBJECT_KINDS.npcs.fields),
      ...bag.readAdded(OBJECT_KINDS.npcs.fields),
      ...Object.fromEntries(Object.entries(references).filter(([, id]) => id !== undefined)),
    }
    const npc: ItemInput<'npcs'> = {
      ...this.identify('npc', object.facts.name, title),
      ...this.types.ofNpc(bag, own, typeName),
      ...own,
      cell,
      properties: bag.rest,
    }
    const route = object.path && this.addRoute(object, `${npc.name} route`, bag, [])
    if (route) npc.routeId = route.id
    else this.pairing.addWalker({ npc, object, bag })
    this.items.npcs.push(npc)
  }

  private addZone(object: SourceObject, bag: PropertyBag, type: string): boolean {
    const { x, y, width, height } = boundsOf(object.points.map((point) => this.build.inCells(point)))
    const [left, top] = [Math.round(x), Math.round(y)]
    const [right, bottom] = [Math.max(left, Math.round(x + width) - 1), Math.max(top, Math.round(y + height) - 1)]
    if (right < 0 || bottom < 0 || left >= this.level.width || top >= this.level.height) return false
    const [cell, far] = [clampCell(this.level, [left, top]), clampCell(this.level, [right, bottom])]
    const size = { width: far[0] - cell[0] + 1, height: far[1] - cell[1] + 1 }
    const color = bag.take('color', OBJECT_KINDS.zones.fields.color.schema)
    this.items.zones.push({
      ...this.identify('zone', object.facts.name, type),
      cell,
      ...size,
      color,
      tags: bag.readAdded(OBJECT_KINDS.zones.fields).tags,
      properties: bag.rest,
    })
    return true
  }

  /** False when the object cannot be what its role asks. */
  private add(placement: Placement): boolean {
    const { items, build } = this
    const { object, title, target } = placement
    if (target.role === 'ignore') return false
    const [{ role }, label] = [target, object.facts.name || title]
    const bag = new PropertyBag(object.facts.properties, ({ name, value }) =>
      build.report.warnings.push(message('import.badProperty', { object: label, name, value: String(value) })),
    )
    // The bag gives up properties as they are taken, so this list ends with just the custom ones.
    const properties = bag.rest
    const named = (): { id: string; name: string } => this.identify(role, object.facts.name, title)
    if (role === 'route') {
      const route = this.addRoute(object, object.facts.name, bag, properties, title)
      if (route)
        this.pairing.addRoute({ route, object, stopIds: placement.stopIds ?? [], selector: placement.selector })
      return route !== undefined
    }
    if (role === 'zone') return this.addZone(object, bag, title)
    if (role === 'link') {
      const far = build.placeOf(object.references[0]?.id)
      const ends = object.path?.points ?? (far && [object.at, far])
      const cells = ends && this.cellsAt(label, ends)
      if (!cells) return false
      const traits = { ...bag.takeFields(OBJECT_KINDS.links.fields), ...bag.readAdded(OBJECT_KINDS.links.fields) }
      items.links.push({
        ...named(),
        bothWays: object.path !== undefined,
        ...traits,
        from: cells[0],
        to: cells[cells.length - 1],
        properties,
      })
      return true
    }
    const start = role === 'npc' && object.shape === 'polyline' ? this.cellsAt(label, object.points)?.[0] : undefined
    const cell = start ?? this.cellAt(object.at)
    if (!isOnMap(this.level, cell)) return false
    switch (role) {
      case 'npc':
        this.addNpc(placement, bag, this.footing(object, cell), target.type)
        return true
      case 'cover':
        items.coverPoints.push({ ...named(), ...bag.takeFields(OBJECT_KINDS.coverPoints.fields), cell, properties })
        return true
      case 'door': {
        const { fields } = OBJECT_KINDS.doors
        // Where only the wall layers may block, a door has its lock but stands open.
        const lock = { ...lockOf(bag), ...(build.options.onlyWallLayersBlock && { open: true }) }
        const values = { ...lock, ...bag.takeFields(fields), ...bag.readAdded(fields, ['width', 'height']) }
        items.doors.push({ ...named(), ...values, cell, ...doorExtent(build, this.level, object), properties })
        return true
      }
      case 'lamp': {
        if (items.lamps.length === LIMITS.lamps) return false
        this.isLitByRule ||= placement.isByRule
        // A game's own `radius` is seldom in cells, so one that does not fit stays a custom property, with no warning.
        const quiet = new PropertyBag(properties)
        const values = { ...quiet.takeFields(OBJECT_KINDS.lamps.fields), ...quiet.readAdded(OBJECT_KINDS.lamps.fields) }
        items.lamps.push({ ...named(), ...values, cell, properties: quiet.rest })
        return true
      }
      case 'prop': {
        const typed = this.types.ofProp(bag, target.type ?? (title || 'Prop'))
        items.props.push({ ...named(), ...typed, ...bag.takeFields(OBJECT_KINDS.props.fields), cell, properties })
        return true
      }
      default:
        if (items.markers.some((marker) => marker.role === role)) return false
        items.markers.push({ ...named(), role, cell: this.footing(object, cell), properties })
        return true
    }
  }
}
