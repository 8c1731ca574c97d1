import { moveFragment, placeFragment } from '@shared/edit/fragment'
import { sameCell, type Cell } from '@shared/grid/cell'
import { relocate } from '@shared/model/placement'
import { liftSelection, putDown, selectPutDown, type Lifted } from '../editing/arranging'
import { begin, currentLevel } from '../session/stores/document'
import type { Handle } from '../editing/handles'
import { liveStore } from '../session/stores/live'
import { selection, selectionStore } from '../session/stores/selection'
import { selectHit, type Hit } from './picking'
import { editing, type Gesture, type Pointer } from './tool'

/** Calls `move` only when the pointer enters another cell. */
export function byCell(start: Cell, move: (cell: Cell) => void): (pointer: Pointer) => void {
  let last = start
  return ({ mapCell }) => sameCell(mapCell, last) || move((last = mapCell))
}

export function dragHandle(handle: Handle): Gesture {
  const transaction = begin('edit.adjust')
  return editing(transaction, ({ point }) => transaction.replace(handle.drag(point)))
}

/** Moves one waypoint, or one end of a link. */
export function dragPart(hit: Hit, { mapCell }: Pointer): Gesture {
  const transaction = begin('edit.move')
  const moved = (to: Cell): Hit['item'] => relocate(hit, (cell, part) => (part === hit.part ? to : cell))
  return editing(
    transaction,
    byCell(mapCell, (to) => transaction.replace((draft) => draft.put(hit.table, moved(to)))),
  )
}

export function dragSelection({ mapCell: start }: Pointer): Gesture | undefined {
  const [lifted, before] = [liftSelection(), selection()]
  if (!lifted) return undefined
  const transaction = begin('edit.move')
  let placed: Lifted | undefined
  const moveTo = ([x, y]: Cell): void => {
    const { area } = lifted.fragment
    const fragment = moveFragment(currentLevel(), lifted.fragment, [area.x + x - start[0], area.y + y - start[1]])
    transaction.replace((draft) => {
      placed = undefined
      if (fragment.area.x === area.x && fragment.area.y === area.y) return
      placeFragment(draft, lifted.underneath)
      placed = putDown(draft, fragment)
    })
    if (before.cells) selectionStore.setState({ cells: fragment.area })
  }
  return {
    ...editing(transaction, byCell(start, moveTo), () => placed && selectPutDown(placed)),
    cancel: () => {
      transaction.cancel()
      selectionStore.setState(before)
    },
  }
}

/** Selects what was hit, and drags it. */
export function grab(hit: Hit, pointer: Pointer): Gesture | undefined {
  selectHit(hit)
  return hit.part === null ? dragSelection(pointer) : dragPart(hit, pointer)
}

/** While a scenario with a start of its own is shown, dragging the player moves that start and not the marker. */
export function dragScenarioPlayer({ mapCell }: Pointer): Gesture | undefined {
  const scenario = currentLevel().scenarios.get(liveStore.getState().scenarioId ?? '')
  if (!scenario?.playerStart || !sameCell(scenario.playerStart, mapCell)) return undefined
  const transaction = begin('edit.move')
  const moveTo = (playerStart: Cell): boolean =>
    transaction.replace((draft) => draft.update('scenarios', scenario.id, { playerStart }))
  return editing(transaction, byCell(mapCell, moveTo))
}
