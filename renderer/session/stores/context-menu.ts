import type { Point } from '@shared/grid/cell'
import type { Ref, SelectionStore } from './selection'
import { Store } from './store'

type Click = Pick<MouseEvent, 'clientX' | 'clientY'>

/** What was clicked: the map, or an entry in a panel, which is then the selection. */
export type MenuSubject = 'map' | 'entry'

/** `at` is in the window's pixels. The subject outlasts it, so that a closing menu keeps its items. */
export class ContextMenuStore extends Store<{ at: Point | null; subject: MenuSubject }> {
  constructor(private readonly selection: SelectionStore) {
    super({ at: null, subject: 'map' })
  }

  open(subject: MenuSubject, { clientX, clientY }: Click): void {
    this.setState({ subject, at: { x: clientX, y: clientY } })
  }

  /** For the entry of a list. One that is already selected leaves the rest of the selection as it is. */
  openFor(ref: Ref, event: Click): void {
    if (!this.selection.has(ref) || this.selection.state.node) this.selection.selectItem(ref.table, ref.id)
    this.open('entry', event)
  }
}
