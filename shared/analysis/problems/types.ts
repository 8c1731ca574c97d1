import type { Cell } from '../../grid/cell'
import type { ObjectTable, TableName } from '../../model/level'
import type { RepairType } from '../../model/repairs'
import type { Message } from '../../text/message'
import type { TaggedTable } from '../../model/tags'

export type Severity = 'error' | 'warning'

export type ProblemCode =
  | 'object-in-wall'
  | 'waypoint-in-wall'
  | 'waypoint-unreachable'
  | 'route-too-short'
  | 'route-unreachable'
  | 'cover-unreachable'
  | 'cover-shelters-nothing'
  | 'retreat-without-cover'
  | 'link-into-wall'
  | 'goal-unreachable'
  | 'broken-tree'
  | 'missing-reference'
  | 'missing-tag'
  | 'repeated-tag'
  | 'wrong-type'
  | 'missing-property'
  | 'subtree-cycle'
  | 'prop-out-of-reach'
  | 'key-out-of-reach'
  | 'never-woken'
  | 'one-way-trap'
  | 'lonely-meeting'
  | 'lamp-without-light'
  | 'off-map'
  | 'layer-size'
  | 'same-id'
  | 'same-symbol'
  | 'missing-definition'
  | 'one-too-many'

/** The item that a problem concerns. */
export interface ProblemSubject {
  /** For `settings` the id is empty. */
  table: TableName | 'settings'
  id: string
  /** The index of the waypoint, for a route. */
  waypoint?: number
  /** The id of the node, for a tree. */
  nodeId?: string
}

/** `fixRecipe` in fixes.ts turns one into an edit. */
export type FixAction =
  /** `index` counts the object's `cellsOf`: a route's waypoints, a link's two ends, or the one cell. */
  | { type: 'move'; table: ObjectTable; id: string; index: number; cell: Cell }
  | { type: 'turnCover'; id: string; facing: number }
  | { type: 'addCover'; cell: Cell; facing: number }
  | { type: 'clearCell'; cell: Cell }
  /** Everywhere in the level. Null clears it. */
  | { type: 'replaceReference'; table: TableName; id: string; by: string | null }
  | { type: 'tag'; table: TaggedTable; id: string; tag: string }
  | { type: 'bothWays'; id: string }
  | { type: 'lightLayer'; id: string }
  /** Makes an own action of a node whose type Picket does not know. */
  | { type: 'declareNode'; treeId: string; nodeId: string }
  | { type: 'startAtFirstWaypoint'; id: string }
  | { type: 'acceptRepair'; table: TableName; id: string; repair: RepairType }
  | { type: 'remove'; table: ObjectTable; id: string }

export interface QuickFix {
  label: Message
  action: FixAction
}

/** Plain data, so that it can cross from the worker to the window. */
export interface Problem {
  severity: Severity
  code: ProblemCode
  message: Message
  /** Null for what is nowhere on the map, such as a tree. */
  cell: Cell | null
  subject: ProblemSubject
  fix?: QuickFix
}
