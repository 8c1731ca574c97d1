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
import { allObjects, uniqueKeyOf, type Placed } from '@shared/model/placement'
import { describeError } from '@shared/text/input-error'
import { message, type MessageKey } from '@shared/text/message'
import { t } from '../session/language'
import type { Session } from '../session/session'
import { refOf } from '../session/stores/selection'
import { tellOfSideEffects } from './deletion-notices'

// Moving, turning, copying and deleting the selection.

export interface Lifted {
  fragment: Fragment
  /** What its cells leave behind. */
  underneath: Fragment
}

export function liftSelection(session: Session): Lifted | undefined {
  const { level, historyPoint } = session.document.state
  const { cells, underneath } = session.selection.state
  const objects = session.selection.objects().filter(({ table }) => session.layers.isEditable(table))
  const fragment = takeFragment(level, cells, session.layers.editableGrids(level), objects)
  // Cells that were only just put down give back what they covered, so that a nudge does not plough the map.
  return (
    fragment && {
      fragment,
      underneath: underneath?.historyPoint === historyPoint ? underneath.fragment : blankOf(level, fragment),
    }
  )
}

/** Places a fragment, and gives what it covers. */
export function putDown(draft: Draft, fragment: Fragment): Lifted {
  const underneath = readCells(draft.level, fragment.area, fragment.grids.keys())
  placeFragment(draft, fragment)
  return { fragment, underneath }
}

export function selectPutDown(session: Session, { fragment, underneath }: Lifted): void {
  session.selection.select({
    items: fragment.objects.map(refOf),
    cells: fragment.grids.size > 0 ? fragment.area : null,
    underneath: { fragment: underneath, historyPoint: session.document.state.historyPoint },
  })
}

function place(session: Session, label: MessageKey, prepare: (draft: Draft) => Fragment): void {
  let placed: Lifted | undefined
  if (session.document.change(label, (draft) => (placed = putDown(draft, prepare(draft)))) && placed)
    selectPutDown(session, placed)
}

function rearrange(session: Session, label: MessageKey, { underneath }: Lifted, fragment: Fragment): void {
  const { width, height } = fragment.area
  if (!fitsOn(session.level, fragment))
    return session.app.notify('info', message('notice.doesNotFit', { width, height }))
  place(session, label, (draft) => {
    placeFragment(draft, underneath)
    return fragment
  })
}

export function nudgeSelection(session: Session, dx: number, dy: number): void {
  const { level } = session
  const { waypoint } = session.selection.state
  const route = session.selection.sole('patrolRoutes')
  if (route && waypoint !== null) {
    const [x, y] = route.waypoints[waypoint].cell
    return void session.document.change('edit.move', (draft) =>
      updateWaypoint(draft, route.id, waypoint, { cell: clampCell(level, [x + dx, y + dy]) }),
    )
  }
  const lifted = liftSelection(session)
  if (!lifted) return
  const { x, y } = lifted.fragment.area
  rearrange(session, 'edit.move', lifted, moveFragment(level, lifted.fragment, [x + dx, y + dy]))
}

export function turnSelection(session: Session, turn: Turn): void {
  const lifted = liftSelection(session)
  if (lifted) rearrange(session, 'edit.turn', lifted, turnFragment(session.level, lifted.fragment, turn))
}

export function duplicateSelection(session: Session): void {
  const source = session.level
  const fragment = liftSelection(session)?.fragment
  if (!fragment) return
  const corner: Cell = [fragment.area.x + 1, fragment.area.y + 1]
  place(session, 'edit.duplicate', (draft) => moveFragment(source, adoptClipping(draft, { source, fragment }), corner))
}

export function deleteSelection(session: Session): void {
  const { items, waypoint } = session.selection.state
  const route = session.selection.sole('patrolRoutes')
  if (route && waypoint !== null && route.waypoints.length > 1) {
    session.document.change('edit.delete', (draft) =>
      rearrangeWaypoints(draft, route.id, (waypoints) => waypoints.toSpliced(waypoint, 1)),
    )
    return session.selection.setState({ waypoint: Math.max(0, waypoint - 1) })
  }
  const lifted = liftSelection(session)
  const before = session.level
  if (session.selection.state.cells && !session.layers.isEditable(TERRAIN_GRID))
    session.app.notify('info', message('notice.layerLocked', { name: t('layer.terrain') }))
  session.document.change('edit.delete', (draft) => {
    if (lifted) placeFragment(draft, lifted.underneath)
    for (const table of TABLES.filter((table) => session.layers.isEditable(table))) {
      removeItems(
        draft,
        table,
        items.filter((ref) => ref.table === table).map((ref) => ref.id),
      )
    }
  })
  tellOfSideEffects(session, before)
  session.selection.clear()
}

export function selectAll(session: Session): void {
  const { level } = session
  session.selection.select({
    cells: fullMask(wholeMap(level)),
    items: allObjects(level)
      .filter(({ table }) => session.layers.isEditable(table))
      .map(refOf),
  })
}

export async function copySelection(session: Session): Promise<void> {
  const fragment = liftSelection(session)?.fragment
  if (fragment) await session.clipboard.writeText(writeClipping({ source: session.level, fragment }))
}

export async function cutSelection(session: Session): Promise<void> {
  await copySelection(session)
  session.selection.setState({ waypoint: null })
  deleteSelection(session)
}

/** Pastes a selection from any window, or a text map, with its middle on the cell. */
export async function pasteAt(session: Session, [x, y]: Cell): Promise<void> {
  const text = await session.clipboard.readText()
  let clipping: Clipping
  try {
    clipping = text.startsWith('{')
      ? readClipping(text)
      : wholeLevelClipping(readTextMap(text.replace(/\r\n?/g, '\n')), [TERRAIN_GRID])
  } catch (error) {
    return session.app.notify('info', message('notice.nothingToPaste', { cause: describeError(error) }))
  }
  const { area, grids } = clipping.fragment
  const corner: Cell = [x - Math.floor(area.width / 2), y - Math.floor(area.height / 2)]
  const fragment = { ...clipping.fragment, grids: new Map([...grids].filter(([id]) => session.layers.isEditable(id))) }
  const present = new Set(allObjects(session.level).map(uniqueKeyOf))
  const isSecond = (placed: Placed): boolean => uniqueKeyOf(placed) !== undefined && present.has(uniqueKeyOf(placed))
  if (grids.size === 0 && fragment.objects.length > 0 && fragment.objects.every(isSecond))
    return session.app.notify('info', message('notice.onlyOne'))
  place(session, 'edit.paste', (draft) =>
    moveFragment(draft.level, adoptClipping(draft, { ...clipping, fragment }), corner),
  )
}
