import { distance, isOnMap, rectBetween, rectHolds, sameCell, type Rect } from '@shared/grid/cell'
import { fullMask, maskHolds, uniteMasks } from '@shared/grid/mask'
import { allObjects, cellsOf } from '@shared/model/placement'
import type { Session } from '../session/session'
import type { Gesture, Pointer } from '../session/stores/pointer'
import { refOf, sameRef, type Selection } from '../session/stores/selection'
import { dragHandle, dragScenarioPlayer, dragSelection, grab } from './dragging'
import { handleAt, hitsAt, areaAt, spawnedAt } from './picking'
import { selectHit, type Hit } from '../objects/parts/hits'
import type { Tool } from './tool'

const DRAG_PIXELS = 4

function selectBox(session: Session, box: Rect, kept: Pick<Selection, 'items' | 'cells'>): void {
  const { selectsCells, selectsObjects } = session.tools.state
  const inside = (selectsObjects ? allObjects(session.level) : [])
    .filter(
      (placed) =>
        session.layers.isEditable(placed.table) &&
        cellsOf(placed).length > 0 &&
        cellsOf(placed).every((cell) => rectHolds(box, cell)),
    )
    .map(refOf)
    .filter((ref) => !kept.items.some((other) => sameRef(ref, other)))
  const cells = selectsCells ? fullMask(box) : null
  session.selection.select({
    items: [...kept.items, ...inside],
    cells: kept.cells && cells ? uniteMasks(kept.cells, cells) : (cells ?? kept.cells),
  })
}

/** `clicked` is what a click without a drag selects. */
function boxSelect(session: Session, start: Pointer, clicked?: Hit): Gesture {
  const before = session.selection.state
  const kept = start.shift ? before : { items: [], cells: null }
  let box: Rect | undefined
  return {
    move: ({ point, mapCell }) => {
      if (!box && distance(point, start.point) * session.viewport.scale < DRAG_PIXELS) return
      box = rectBetween(start.mapCell, mapCell)
      session.pointer.setState({ ghost: fullMask(box) })
    },
    release: () =>
      box
        ? selectBox(session, box, kept)
        : session.selection.select({ items: clicked ? [refOf(clicked)] : kept.items, cells: kept.cells }),
    cancel: () => session.selection.setState(before),
  }
}

/** A second click on a stack, such as an NPC on its waypoint, selects the next one down. */
function withCycling(session: Session, gesture: Gesture | undefined, start: Pointer, next: Hit): Gesture {
  let hasMoved = false
  return {
    ...gesture,
    move: (pointer) => {
      hasMoved ||= !sameCell(pointer.cell, start.cell)
      gesture?.move?.(pointer)
    },
    release: (pointer) => {
      gesture?.release?.(pointer)
      if (!hasMoved) selectHit(session, next)
    },
  }
}

function isInSelectedCells(session: Session, { cell }: Pointer): boolean {
  const { cells } = session.selection.state
  return cells !== null && isOnMap(session.level, cell) && maskHolds(cells, cell)
}

const isLeg = ({ table, part }: Hit): boolean => table === 'patrolRoutes' && part === null

export const selectTool: Tool = {
  hover: (session, pointer) => ({
    cursor: handleAt(session, pointer.point)
      ? 'grab'
      : hitsAt(session, pointer.point).length > 0 || isInSelectedCells(session, pointer)
        ? 'move'
        : 'default',
  }),
  press(session, pointer) {
    const hits = hitsAt(session, pointer.point)
    if (pointer.shift || pointer.control) {
      if (hits.length === 0) return boxSelect(session, { ...pointer, shift: true })
      session.selection.toggle(refOf(hits[0]))
      return undefined
    }
    const spawnedId = spawnedAt(session, pointer.point)
    if (spawnedId) return void session.selection.select({ spawnedId })
    const special = handleAt(session, pointer.point)
    if (special) return dragHandle(session, special)
    const playerDrag = dragScenarioPlayer(session, pointer)
    if (playerDrag) return playerDrag
    const selected = hits.findIndex((hit) => session.selection.has(refOf(hit)))
    const isGroup = session.selection.state.items.length > 1 || session.selection.state.cells !== null
    if (isGroup && selected >= 0) return withCycling(session, dragSelection(session, pointer), pointer, hits[selected])
    if (isInSelectedCells(session, pointer)) return dragSelection(session, pointer)
    if (hits.length === 0) return boxSelect(session, pointer, areaAt(session, pointer.cell))
    // Legs cross open floor everywhere, and a box that starts on one must not drag the route away.
    if (selected < 0 && isLeg(hits[0])) return boxSelect(session, pointer, hits[0])
    // A route that is selected yields to whatever stands on its leg.
    const held = selected >= 0 && !isLeg(hits[selected]) ? selected : -1
    return held < 0
      ? grab(session, hits[0], pointer)
      : withCycling(session, grab(session, hits[held], pointer), pointer, hits[(held + 1) % hits.length])
  },
}
