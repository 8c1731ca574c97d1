import { moveFragment, placeFragment } from '@shared/edit/fragment'
import { sameCell, type Cell } from '@shared/grid/cell'
import { relocate } from '@shared/model/placement'
import { liftSelection, putDown, selectPutDown, type Lifted } from '../editing/arranging'
import type { Handle } from '../objects/parts/handles'
import { shownScenario } from '../session/cast'
import type { Session } from '../session/session'
import type { Gesture, Pointer } from '../session/stores/pointer'
import { selectHit, type Hit } from '../objects/parts/hits'
import { editing } from './tool'

/** Calls `move` only when the pointer enters another cell. */
export function byCell(start: Cell, move: (cell: Cell) => void): (pointer: Pointer) => void {
  let last = start
  return ({ mapCell }) => sameCell(mapCell, last) || move((last = mapCell))
}

export function dragHandle(session: Session, handle: Handle): Gesture {
  const transaction = session.document.begin('edit.adjust')
  return editing(transaction, ({ point }) => transaction.replace(handle.drag(point)))
}

/** Moves one waypoint, or one end of a link. */
function dragPart(session: Session, hit: Hit, { mapCell }: Pointer): Gesture {
  const transaction = session.document.begin('edit.move')
  const moved = (to: Cell): Hit['item'] => relocate(hit, (cell, part) => (part === hit.part ? to : cell)).item
  return editing(
    transaction,
    byCell(mapCell, (to) => transaction.replace((draft) => draft.put(hit.table, moved(to)))),
  )
}

export function dragSelection(session: Session, { mapCell: start }: Pointer): Gesture | undefined {
  const [lifted, before] = [liftSelection(session), session.selection.state]
  if (!lifted) return undefined
  const transaction = session.document.begin('edit.move')
  let placed: Lifted | undefined
  const moveTo = ([x, y]: Cell): void => {
    const { area } = lifted.fragment
    const fragment = moveFragment(session.level, lifted.fragment, [area.x + x - start[0], area.y + y - start[1]])
    transaction.replace((draft) => {
      placed = undefined
      if (fragment.area.x === area.x && fragment.area.y === area.y) return
      placeFragment(draft, lifted.underneath)
      placed = putDown(draft, fragment)
    })
    if (before.cells) session.selection.setState({ cells: fragment.area })
  }
  return {
    ...editing(transaction, byCell(start, moveTo), () => placed && selectPutDown(session, placed)),
    cancel: () => {
      transaction.cancel()
      session.selection.setState(before)
    },
  }
}

/** Selects what was hit, and drags it. */
export function grab(session: Session, hit: Hit, pointer: Pointer): Gesture | undefined {
  selectHit(session, hit)
  return hit.part === null ? dragSelection(session, pointer) : dragPart(session, hit, pointer)
}

/** While a scenario with a start of its own is shown, dragging the player moves that start and not the marker. */
export function dragScenarioPlayer(session: Session, { mapCell }: Pointer): Gesture | undefined {
  const scenario = shownScenario(session)
  if (!scenario?.playerStart || !sameCell(scenario.playerStart, mapCell)) return undefined
  const transaction = session.document.begin('edit.move')
  const moveTo = (playerStart: Cell): boolean =>
    transaction.replace((draft) => draft.update('scenarios', scenario.id, { playerStart }))
  return editing(transaction, byCell(mapCell, moveTo))
}
