import { adoptClipping, readClipping, wholeLevelClipping, writeClipping, type Clipping } from '@shared/edit/clipping'
import { removeItems } from '@shared/edit/definitions'
import type { Draft } from '@shared/edit/draft'
import {
  blankOf,
  fitsOn,
  moveFragment,
  placeFragment,
  readCells,
  takeFragment,
  turnFragment,
  type Fragment,
  type Turn,
} from '@shared/edit/fragment'
import { rearrangeWaypoints, updateWaypoint } from '@shared/edit/waypoints'
import { readTextMap } from '@shared/formats/import/text-map/read'
import { clampCell, type Cell } from '@shared/grid/cell'
import { fullMask, wholeMap } from '@shared/grid/mask'
import { TABLES, TERRAIN_GRID } from '@shared/model/level'
import { allObjects } from '@shared/model/placement'
import { describeError } from '@shared/text/input-error'
import { message, type MessageKey } from '@shared/text/message'
import { notify, t } from '../session/stores/app'
import { change, currentLevel, documentStore } from '../session/stores/document'
import { editableGrids, isEditable } from '../session/stores/layers'
import { refOf, select, selectedObjects, selection, selectionStore, soleSelected } from '../session/stores/selection'
import { tellOfSideEffects } from './deletion-notices'

// Moving, turning, copying and deleting the selection.

export interface Lifted {
  fragment: Fragment
  /** What its cells leave behind. */
  underneath: Fragment
}

export function liftSelection(): Lifted | undefined {
  const { level, state } = documentStore.getState()
  const { cells, underneath } = selection()
  const objects = selectedObjects().filter(({ table }) => isEditable(table))
  const fragment = takeFragment(level, cells, editableGrids(level), objects)
  // Cells that were only just put down give back what they covered, so that a nudge does not plough the map.
  return (
    fragment && { fragment, underneath: underneath?.state === state ? underneath.fragment : blankOf(level, fragment) }
  )
}

/** Places a fragment, and gives what it covers. */
export function putDown(draft: Draft, fragment: Fragment): Lifted {
  const underneath = readCells(draft.level, fragment.area, fragment.grids.keys())
  placeFragment(draft, fragment)
  return { fragment, underneath }
}

export function selectPutDown({ fragment, underneath }: Lifted): void {
  select({
    items: fragment.objects.map(refOf),
    cells: fragment.grids.size > 0 ? fragment.area : null,
    underneath: { fragment: underneath, state: documentStore.getState().state },
  })
}

function place(label: MessageKey, prepare: (draft: Draft) => Fragment): void {
  let placed: Lifted | undefined
  if (change(label, (draft) => (placed = putDown(draft, prepare(draft)))) && placed) selectPutDown(placed)
}

function rearrange(label: MessageKey, { underneath }: Lifted, fragment: Fragment): void {
  const { width, height } = fragment.area
  if (!fitsOn(currentLevel(), fragment)) return notify('info', message('notice.doesNotFit', { width, height }))
  place(label, (draft) => {
    placeFragment(draft, underneath)
    return fragment
  })
}

export function nudgeSelection(dx: number, dy: number): void {
  const level = currentLevel()
  const { waypoint } = selection()
  const route = soleSelected('patrolRoutes')
  if (route && waypoint !== null) {
    const [x, y] = route.waypoints[waypoint].cell
    return void change('edit.move', (draft) =>
      updateWaypoint(draft, route.id, waypoint, { cell: clampCell(level, [x + dx, y + dy]) }),
    )
  }
  const lifted = liftSelection()
  if (!lifted) return
  const { x, y } = lifted.fragment.area
  rearrange('edit.move', lifted, moveFragment(level, lifted.fragment, [x + dx, y + dy]))
}

export function turnSelection(turn: Turn): void {
  const lifted = liftSelection()
  if (lifted) rearrange('edit.turn', lifted, turnFragment(currentLevel(), lifted.fragment, turn))
}

export function duplicateSelection(): void {
  const source = currentLevel()
  const fragment = liftSelection()?.fragment
  if (!fragment) return
  const corner: Cell = [fragment.area.x + 1, fragment.area.y + 1]
  place('edit.duplicate', (draft) => moveFragment(source, adoptClipping(draft, { source, fragment }), corner))
}

export function deleteSelection(): void {
  const { items, waypoint } = selection()
  const route = soleSelected('patrolRoutes')
  if (route && waypoint !== null && route.waypoints.length > 1) {
    change('edit.delete', (draft) =>
      rearrangeWaypoints(draft, route.id, (waypoints) => waypoints.toSpliced(waypoint, 1)),
    )
    return selectionStore.setState({ waypoint: Math.max(0, waypoint - 1) })
  }
  const lifted = liftSelection()
  const before = currentLevel()
  if (selection().cells && !isEditable(TERRAIN_GRID))
    notify('info', message('notice.layerLocked', { name: t('layer.terrain') }))
  change('edit.delete', (draft) => {
    if (lifted) placeFragment(draft, lifted.underneath)
    for (const table of TABLES.filter(isEditable)) {
      removeItems(
        draft,
        table,
        items.filter((ref) => ref.table === table).map((ref) => ref.id),
      )
    }
  })
  tellOfSideEffects(before)
  select()
}

export function selectAll(): void {
  const level = currentLevel()
  select({
    cells: fullMask(wholeMap(level)),
    items: allObjects(level)
      .filter(({ table }) => isEditable(table))
      .map(refOf),
  })
}

export async function copySelection(): Promise<void> {
  const fragment = liftSelection()?.fragment
  if (fragment) await navigator.clipboard.writeText(writeClipping({ source: currentLevel(), fragment }))
}

export async function cutSelection(): Promise<void> {
  await copySelection()
  selectionStore.setState({ waypoint: null })
  deleteSelection()
}

/** Pastes a selection from any window, or a text map, with its middle on the cell. */
export async function pasteAt([x, y]: Cell): Promise<void> {
  const text = await navigator.clipboard.readText()
  let clipping: Clipping
  try {
    clipping = text.startsWith('{')
      ? readClipping(text)
      : wholeLevelClipping(readTextMap(text.replace(/\r\n?/g, '\n')), [TERRAIN_GRID])
  } catch (error) {
    return notify('info', message('notice.nothingToPaste', { cause: describeError(error) }))
  }
  const { area, grids } = clipping.fragment
  const corner: Cell = [x - Math.floor(area.width / 2), y - Math.floor(area.height / 2)]
  const fragment = { ...clipping.fragment, grids: new Map([...grids].filter(([id]) => isEditable(id))) }
  place('edit.paste', (draft) => moveFragment(draft.level, adoptClipping(draft, { ...clipping, fragment }), corner))
}
