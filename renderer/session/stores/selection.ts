import type { Fragment } from '@shared/edit/fragment'
import { lineageOf } from '@shared/edit/tree-edits'
import type { Cell } from '@shared/grid/cell'
import type { Mask } from '@shared/grid/mask'
import { isObjectTable, tableOf, type Item, type Level, type TableName } from '@shared/model/level'
import { cellsOf, objectAt, type Placed } from '@shared/model/placement'
import type { DocumentStore } from './document'
import { Store } from './store'

export interface Ref {
  table: TableName
  id: string
}

export interface Selection {
  /** Objects on the map, or one definition such as a terrain. */
  items: Ref[]
  /** In place of items: an NPC that a game spawned in the playtest that is shown. */
  spawnedId: string | null
  /** Of the one selected route. */
  waypoint: number | null
  cells: Mask | null
  /** What lay under the selected cells when they were last put down. It holds while the history is at that point. */
  underneath: { fragment: Fragment; historyPoint: string } | null
  /** Stands beside `items`, so that an NPC stays selected, and its branch lit, while its tree is edited. */
  node: { treeId: string; id: string } | null
}

const NOTHING: Selection = { items: [], spawnedId: null, waypoint: null, cells: null, underneath: null, node: null }

export const sameRef = (a: Ref, b: Ref): boolean => a.table === b.table && a.id === b.id
export const refOf = ({ table, item }: Placed): Ref => ({ table, id: item.id })

export class SelectionStore extends Store<Selection> {
  /** Commands, painters and panels all ask for the objects, which may be thousands. */
  private known: { items: Ref[]; level: Level; objects: Placed[] } | undefined

  constructor(private readonly document: DocumentStore) {
    super(NOTHING)
  }

  /** Selects these parts and nothing else. */
  select(parts: Partial<Selection>): void {
    this.setState({ ...NOTHING, ...parts })
  }

  clear(): void {
    this.setState(NOTHING)
  }

  selectItem(table: TableName, id: string, waypoint: number | null = null): void {
    this.select({ items: [{ table, id }], waypoint })
  }

  selectNode(treeId: string, id: string): void {
    this.setState({ node: { treeId, id } })
  }

  clearNode(): void {
    if (this.state.node) this.setState({ node: null })
  }

  toggle(ref: Ref): void {
    const { items, cells } = this.state
    const others = items.filter((other) => !sameRef(other, ref) && isObjectTable(other.table))
    this.select({ cells, items: this.has(ref) ? others : [...others, ref] })
  }

  has(ref: Ref): boolean {
    return this.state.items.some((other) => sameRef(other, ref))
  }

  /** Whether cells or placed objects are selected, as against a definition or nothing. */
  isOnMap(): boolean {
    return this.state.cells !== null || this.state.items.some(({ table }) => isObjectTable(table))
  }

  objects(): Placed[] {
    const [{ items }, { level }] = [this.state, this.document]
    if (this.known?.items !== items || this.known.level !== level) {
      const objects = items.flatMap(({ table, id }) => (isObjectTable(table) && objectAt(level, table, id)) || [])
      this.known = { items, level, objects }
    }
    return [...this.known.objects]
  }

  /** The selected item, if it is the only one and is of this table. */
  sole<Table extends TableName>(table: Table): Item<Table> | undefined {
    const { items } = this.state
    return items.length === 1 && items[0].table === table
      ? tableOf(this.document.level, table).get(items[0].id)
      : undefined
  }

  /** Where the one selected object stands, or its selected waypoint. */
  cell(): Cell | undefined {
    const { items, waypoint } = this.state
    const [placed] = items.length === 1 ? this.objects() : []
    return placed && cellsOf(placed)[waypoint ?? 0]
  }

  /** Undo, a reload or a deletion can take away what was selected. */
  dropWhatIsGone(isResized: boolean): void {
    const [{ items, waypoint, cells, node }, { level }] = [this.state, this.document]
    const kept = items.filter(({ table, id }) => level[table].has(id))
    const tree = level.trees.get(node?.treeId ?? '')
    this.setState({
      items: kept.length === items.length ? items : kept,
      waypoint: waypoint !== null && this.sole('patrolRoutes')?.waypoints[waypoint] ? waypoint : null,
      cells: isResized ? null : cells,
      // Falling back on the root, and not on the NPC, keeps the next Delete inside the tree.
      node: node && tree ? (lineageOf(tree.root, node.id).length > 0 ? node : { ...node, id: tree.root.id }) : null,
    })
  }
}
