import type { ObjectTable } from '@shared/model/level'
import { coverPoint } from './cover-point'
import { door } from './door'
import { lamp } from './lamp'
import { link } from './link'
import { marker } from './marker'
import { npc } from './npc'
import { patrolRoute } from './patrol-route'
import { prop } from './prop'
import type { ObjectTool, ObjectView } from './view'
import { zone } from './zone'

/** In the order of their tools on the tool bar. */
const LISTED = {
  npcs: npc,
  patrolRoutes: patrolRoute,
  coverPoints: coverPoint,
  markers: marker,
  doors: door,
  links: link,
  zones: zone,
  props: prop,
  lamps: lamp,
}

export const VIEWS: { [Table in ObjectTable]: ObjectView<Table> } = LISTED

const TABLES = Object.keys(LISTED) as ObjectTable[]

/** From the lowest up. */
export const tablesBy = (order: 'painted' | 'picked'): ObjectTable[] =>
  TABLES.toSorted((a, b) => VIEWS[a].height[order] - VIEWS[b].height[order])

export type ObjectToolName = { [Table in ObjectTable]: keyof (typeof LISTED)[Table]['tools'] }[ObjectTable]

export const OBJECT_TOOLS = TABLES.flatMap((table) =>
  Object.entries<ObjectTool>(VIEWS[table].tools).map(([name, tool]) => ({
    ...tool,
    table,
    name: name as ObjectToolName,
  })),
)
