import { asTag, type Values } from '../../model/fields/field'
import {
  byId,
  fieldsOf,
  forTables,
  gridOf,
  inOrder,
  profileOf,
  TERRAIN_GRID,
  terrainsByCode,
  type Item,
  type Level,
  type ObjectTable,
  type TableName,
} from '../../model/level'
import { propertiesOf } from '../../model/inheritance'
import { objectiveList } from '../../model/objectives'
import { zoneNamed } from '../../model/tags'
import { rewrite, type TagUse } from '../../model/fields/rewrite'
import { areaOf, cellsOf, objectsIn, type Placed } from '../../model/placement'
import type { PatrolRoute, Property, Tree, TreeNode } from '../../model/schema'
import { PLAY_SETTING_FIELDS } from '../../model/settings'
import { declarationOf } from '../../model/trees/nodes'
import { validParams } from '../../model/trees/params'
import { finalCosts } from '../../navigation/cell-cost'
import { Landmarks } from '../../navigation/landmarks'
import { Navigator } from '../../navigation/navigator'
import { patrollersByRoute, planPatrol } from '../../navigation/patrol'
import { exportFields } from './fields'
import { EXPORTED_TABLES } from './schema'
import type { OptionalPart } from './target-list'
import { placeIn, tidy, tidyPoint, type TargetSpace } from './target-space'
import { needsOf, versionFor } from './version'

/** The part of an export that every JSON target has. `schema.ts` describes it in full. What is large is a function. */
export type CommonExport = Values & { profiles: (Values & { costs?: () => Uint8Array })[] }

class Exporter {
  private readonly navigator: Navigator
  private readonly patrollers: ReturnType<typeof patrollersByRoute>

  constructor(
    private readonly level: Level,
    private readonly space: TargetSpace,
    private readonly without: OptionalPart[],
  ) {
    this.navigator = new Navigator(level, Landmarks)
    this.patrollers = patrollersByRoute(level)
  }

  build(): CommonExport {
    const { level, space } = this
    const { settings, width, height } = level
    const first = profileOf(level)
    return {
      ...versionFor(needsOf(level, nestedTrees(level))),
      name: settings.name,
      width,
      height,
      cellSize: settings.cellSize,
      origin: space.origin,
      axes: space.axes,
      settings: exportFields(level, space, PLAY_SETTING_FIELDS, settings),
      properties: this.properties(settings.properties),
      ...exportFields(level, space, { objectives: objectiveList }, settings),
      terrains: inOrder(level.terrains).map((terrain) => this.definition('terrains', terrain)),
      terrain: () => this.rows(terrainIndices(level)),
      layers: inOrder(level.layers).map((layer) => ({
        ...this.definition('layers', layer),
        values: () => this.rows(gridOf(level, layer.id)),
      })),
      profiles: [first, ...inOrder(level.profiles).filter((other) => other !== first)].map((profile) => ({
        ...this.definition('profiles', profile),
        ...(!this.without.includes('profileGrids') && {
          costs: () => this.rows(finalCosts(level, profile, this.navigator.conditions)),
        }),
      })),
      ...forTables(['npcTypes', 'propTypes'], (table) =>
        byId<Item<typeof table>>(level[table]).map((type) => ({
          ...this.definition(table, type),
          properties: this.properties(type.properties),
        })),
      ),
      ...forTables(['variables', 'ownNodes', 'placeChoices'], (table) =>
        byId<Item>(level[table]).map((item) => this.definition(table, item)),
      ),
      ...forTables(EXPORTED_TABLES, (table) =>
        objectsIn<ObjectTable>(level, table).map((placed) => this.object(placed)),
      ),
    }
  }

  private definition(table: TableName, item: { id: string; name: string }): Values {
    return { id: item.id, name: item.name, ...exportFields(this.level, this.space, fieldsOf(table), item) }
  }

  private object(placed: Placed): Values {
    const { table, item } = placed
    return {
      id: item.id,
      name: item.name,
      properties: this.properties(propertiesOf(this.level, table, item)),
      ...exportFields(this.level, this.space, fieldsOf(table), item),
      ...this.area(placed),
      ...(table === 'patrolRoutes' && { legs: () => (this.without.includes('legs') ? [] : this.legs(item)) }),
    }
  }

  /** What covers a rectangle is placed by its lowest corner in the target's cells, and by its centre in the world. */
  private area(placed: Placed): Values {
    const area = areaOf(placed)
    if (!area) return {}
    const [corner, opposite] = cellsOf(placed).map((cell) => this.space.cell(cell))
    return {
      cell: { x: Math.min(corner.x, opposite.x), y: Math.min(corner.y, opposite.y) },
      world: tidyPoint(this.space.world({ x: area.x + area.width / 2, y: area.y + area.height / 2 })),
    }
  }

  private legs(route: PatrolRoute): Values[] {
    const { space } = this
    return (this.patrollers.get(route.id) ?? []).flatMap((patroller) =>
      planPatrol(this.navigator, route, patroller).legs.map(({ from, to, path, seconds }) => ({
        profileId: patroller.profileId,
        from,
        to,
        status: path.route.status,
        cost: path.route.cost,
        speed: patroller.speed,
        seconds: tidy(seconds),
        cells: path.route.cells.map((cell) => space.cell(cell)),
        points: path.points.map((cell, index) => ({ ...placeIn(space, cell), linkId: path.arrivesBy[index] ?? '' })),
      })),
    )
  }

  private properties(properties: Property[]): Values[] {
    return properties.map((property) => ({
      name: property.name,
      type: property.type,
      value: this.space.propertyValue(property),
    }))
  }

  private rows(grid: Uint8Array): Uint8Array {
    const { width, height } = this.level
    const values = new Uint8Array(grid.length)
    for (let y = 0; y < height; y++) {
      const source = this.space.cell([0, y]).y * width
      values.set(grid.subarray(source, source + width), y * width)
    }
    return values
  }
}

/** For each cell, the place of its terrain in the palette. */
export function terrainIndices(level: Level): Uint8Array {
  const terrains = inOrder(level.terrains)
  const indexByCode = terrainsByCode(level).map((terrain) => terrains.indexOf(terrain))
  return gridOf(level, TERRAIN_GRID).map((code) => indexByCode[code])
}

export const commonExport = (level: Level, without: OptionalPart[], space: TargetSpace): CommonExport =>
  new Exporter(level, space, without).build()

/** A node of a type that Picket does not know keeps its parameters as they were written. */
const spelledOut = (level: Level, node: TreeNode): TreeNode => ({
  id: node.id,
  type: node.type,
  ...(node.ownId !== undefined && { ownId: node.ownId }),
  name: node.name,
  params: declarationOf(node.type) ? validParams(level, node) : node.params,
  children: node.children.map((child) => spelledOut(level, child)),
})

/** The trees with every parameter given. A tag that means one zone is turned into it. */
export function nestedTrees(level: Level): Tree[] {
  const tag = (use: TagUse): string | undefined =>
    use.table === 'zones' ? zoneNamed(level, asTag(use.tag))?.id : undefined
  return byId(level.trees)
    .map(({ id, name, root }) => ({ id, name, root: spelledOut(level, root) }))
    .map((tree) => rewrite(fieldsOf('trees'), tree, { tag }))
}
