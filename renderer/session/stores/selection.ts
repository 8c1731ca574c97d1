import type { Fragment } from '@shared/edit/fragment'
import { lineageOf } from '@shared/edit/tree-edits'
import type { Mask } from '@shared/grid/mask'
import { OBJECT_SCHEMAS, tableOf, type Item, type Level, type ObjectTable, type TableName } from '@shared/model/level'
import type { MapObject, Placed } from '@shared/model/placement'
import { createStore } from 'zustand/vanilla'
import { currentLevel, documentStore } from './document'

export interface Ref {
  table: TableName
  id: string
}

export interface Selection {
  /** Objects on the map, or one definition such as a terrain. */
  items: Ref[]
  /** Of the one selected route. */
  waypoint: number | null
  cells: Mask | null
  /** What lay under the selected cells when they were last put down. It holds while the level is in that state. */
  underneath: { fragment: Fragment; state: string } | null
  /** Stands beside `items`, so that an NPC stays selected, and its branch lit, while its tree is edited. */
  node: { treeId: string; id: string } | null
}

const NOTHING: Selection = { items: [], waypoint: null, cells: null, underneath: null, node: null }

export const selectionStore = createStore<Selection>(() => NOTHING)
export const selection = (): Selection => selectionStore.getState()
export const select = (parts: Partial<Selection> = {}): void => selectionStore.setState({ ...NOTHING, ...parts })
export const selectItem = (table: TableName, id: string, waypoint: number | null = null): void =>
  select({ items: [{ table, id }], waypoint })

export const isObjectTable = (table: TableName): table is ObjectTable => table in OBJECT_SCHEMAS
export const sameRef = (a: Ref, b: Ref): boolean => a.table === b.table && a.id === b.id
export const isSelected = (ref: Ref): boolean => selection().items.some((other) => sameRef(other, ref))
export const refOf = ({ table, item }: Placed): Ref => ({ table, id: item.id })

export function toggleSelected(ref: Ref): void {
  const others = selection().items.filter((other) => !sameRef(other, ref) && isObjectTable(other.table))
  select({ cells: selection().cells, items: isSelected(ref) ? others : [...others, ref] })
}

export function selectedObjects(level: Level = currentLevel()): Placed[] {
  return selection().items.flatMap(({ table, id }) => {
    const item = isObjectTable(table) && tableOf(level, table).get(id)
    return item ? [{ table, item: item as MapObject } as Placed] : []
  })
}

/** The selected item, if it is the only one and is of this table. */
export function soleSelected<Table extends TableName>(table: Table): Item<Table> | undefined {
  const { items } = selection()
  return items.length === 1 && items[0].table === table ? tableOf(currentLevel(), table).get(items[0].id) : undefined
}

export const hasMapSelection = (): boolean =>
  selection().cells !== null || selection().items.some(({ table }) => isObjectTable(table))

// Undo, a reload or a deletion can take away what was selected.
documentStore.subscribe(({ level }, previous) => {
  if (level === previous.level) return
  const { items, waypoint, cells, node } = selection()
  const kept = items.filter(({ table, id }) => level[table].has(id))
  const tree = level.trees.get(node?.treeId ?? '')
  const isResized = level.width !== previous.level.width || level.height !== previous.level.height
  selectionStore.setState({
    items: kept.length === items.length ? items : kept,
    waypoint: waypoint !== null && soleSelected('patrolRoutes')?.waypoints[waypoint] ? waypoint : null,
    cells: isResized ? null : cells,
    // Falling back on the root, and not on the NPC, keeps the next Delete inside the tree.
    node: node && tree ? (lineageOf(tree.root, node.id).length > 0 ? node : { ...node, id: tree.root.id }) : null,
  })
})
