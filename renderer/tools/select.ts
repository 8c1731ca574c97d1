import { distance, isOnMap, rectBetween, rectHolds, sameCell, type Rect } from '@shared/grid/cell'
import { fullMask, maskHolds, uniteMasks } from '@shared/grid/mask'
import { allObjects, cellsOf } from '@shared/model/placement'
import { currentLevel } from '../session/stores/document'
import { isEditable } from '../session/stores/layers'
import {
  isSelected,
  refOf,
  sameRef,
  select,
  selection,
  selectionStore,
  toggleSelected,
  type Selection,
} from '../session/stores/selection'
import { pointerStore, toolState } from '../session/stores/tools'
import { viewport } from '../session/stores/viewport'
import { dragHandle, dragScenarioPlayer, dragSelection, grab } from './dragging'
import { handleAt, hitsAt, zoneAt, selectHit, type Hit } from './picking'
import type { Gesture, Pointer, Tool } from './tool'

const DRAG_PIXELS = 4

function selectBox(box: Rect, kept: Pick<Selection, 'items' | 'cells'>): void {
  const { selectsCells, selectsObjects } = toolState()
  const inside = (selectsObjects ? allObjects(currentLevel()) : [])
    .filter(
      (placed) =>
        isEditable(placed.table) && cellsOf(placed).length > 0 && cellsOf(placed).every((cell) => rectHolds(box, cell)),
    )
    .map(refOf)
    .filter((ref) => !kept.items.some((other) => sameRef(ref, other)))
  const cells = selectsCells ? fullMask(box) : null
  select({
    items: [...kept.items, ...inside],
    cells: kept.cells && cells ? uniteMasks(kept.cells, cells) : (cells ?? kept.cells),
  })
}

/** `clicked` is what a click without a drag selects. */
function boxSelect(start: Pointer, clicked?: Hit): Gesture {
  const before = selection()
  const kept = start.shift ? before : { items: [], cells: null }
  let box: Rect | undefined
  return {
    move: ({ point, mapCell }) => {
      if (!box && distance(point, start.point) * viewport().scale < DRAG_PIXELS) return
      box = rectBetween(start.mapCell, mapCell)
      pointerStore.setState({ ghost: fullMask(box) })
    },
    release: () =>
      box ? selectBox(box, kept) : select({ items: clicked ? [refOf(clicked)] : kept.items, cells: kept.cells }),
    cancel: () => selectionStore.setState(before),
  }
}

/** A second click on a stack, such as an NPC on its waypoint, selects the next one down. */
function withCycling(gesture: Gesture | undefined, start: Pointer, next: Hit): Gesture {
  let hasMoved = false
  return {
    ...gesture,
    move: (pointer) => {
      hasMoved ||= !sameCell(pointer.cell, start.cell)
      gesture?.move?.(pointer)
    },
    release: (pointer) => {
      gesture?.release?.(pointer)
      if (!hasMoved) selectHit(next)
    },
  }
}

function isInSelectedCells({ cell }: Pointer): boolean {
  const { cells } = selection()
  return cells !== null && isOnMap(currentLevel(), cell) && maskHolds(cells, cell)
}

export const selectTool: Tool = {
  hover: (pointer) => ({
    cursor: handleAt(pointer.point)
      ? 'grab'
      : hitsAt(pointer.point).length > 0 || isInSelectedCells(pointer)
        ? 'move'
        : 'default',
  }),
  press(pointer) {
    const hits = hitsAt(pointer.point)
    if (pointer.shift || pointer.control) {
      if (hits.length === 0) return boxSelect({ ...pointer, shift: true })
      toggleSelected(refOf(hits[0]))
      return undefined
    }
    const special = handleAt(pointer.point)
    if (special) return dragHandle(special)
    const playerDrag = dragScenarioPlayer(pointer)
    if (playerDrag) return playerDrag
    const selected = hits.findIndex((hit) => isSelected(refOf(hit)))
    const isGroup = selection().items.length > 1 || selection().cells !== null
    if (isGroup && selected >= 0) return withCycling(dragSelection(pointer), pointer, hits[selected])
    if (isInSelectedCells(pointer)) return dragSelection(pointer)
    if (hits.length === 0) return boxSelect(pointer, zoneAt(pointer.cell))
    // Legs cross open floor everywhere, and a box that starts on one must not drag the route away.
    if (selected < 0 && hits[0].table === 'patrolRoutes' && hits[0].part === null) return boxSelect(pointer, hits[0])
    // A route that is selected yields to whatever stands on its leg.
    const held =
      selected >= 0 && (hits[selected].table !== 'patrolRoutes' || hits[selected].part !== null) ? selected : -1
    return held < 0
      ? grab(hits[0], pointer)
      : withCycling(grab(hits[held], pointer), pointer, hits[(held + 1) % hits.length])
  },
}
