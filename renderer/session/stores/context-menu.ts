import type { Point } from '@shared/grid/cell'
import { createStore } from 'zustand/vanilla'
import { isSelected, selection, selectItem, type Ref } from './selection'

type Click = Pick<MouseEvent, 'clientX' | 'clientY'>

/** What was clicked: the map, or an entry in a panel, which is then the selection. */
export type MenuSubject = 'map' | 'entry'

/** `at` is in the window's pixels. The subject outlasts it, so that a closing menu keeps its items. */
export const contextMenuStore = createStore<{ at: Point | null; subject: MenuSubject }>(() => ({
  at: null,
  subject: 'map',
}))

export const openContextMenu = (subject: MenuSubject, { clientX, clientY }: Click): void =>
  contextMenuStore.setState({ subject, at: { x: clientX, y: clientY } })

/** For the entry of a list. One that is already selected leaves the rest of the selection as it is. */
export function openMenuFor(ref: Ref, event: Click): void {
  if (!isSelected(ref) || selection().node) selectItem(ref.table, ref.id)
  openContextMenu('entry', event)
}
