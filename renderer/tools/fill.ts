import { cellIndex, isOnMap, type Cell } from '@shared/grid/cell'
import { floodMask, maskHolds, maskWhere, uniteMasks, type Mask } from '@shared/grid/mask'
import { gridOf, TERRAIN_GRID, terrainsByCode } from '@shared/model/level'
import type { Session } from '../session/session'
import { Ink, mayPaint } from './ink'
import { editing, hoverOneCell, type Tool } from './tool'

/** The area of like cells around one. */
function areaAround(session: Session, cell: Cell): Mask | undefined {
  const { level, historyPoint } = session.document.state
  const { grid } = session.tools.state
  if (!isOnMap(level, cell)) return undefined
  const last = session.tools.lastFlood
  if (last?.grid === grid && last.historyPoint === historyPoint && maskHolds(last.mask, cell)) return last.mask
  const mask = floodMask(level, gridOf(level, grid), cell)
  session.tools.lastFlood = { mask, grid, historyPoint }
  return mask
}

function confined(session: Session, area: Mask | undefined): Mask | undefined {
  const { cells } = session.selection.state
  return area && cells ? maskWhere(cells, (x, y) => maskHolds(cells, [x, y]) && maskHolds(area, [x, y])) : area
}

export const fill: Tool = {
  hover: (session, { cell }) => ({ ghost: confined(session, areaAround(session, cell)) }),
  press(session, { cell }) {
    const area = areaAround(session, cell)
    if (!area || !mayPaint(session, cell)) return undefined
    const transaction = session.document.begin('edit.fill')
    transaction.add(new Ink(session).over([area]))
    return editing(transaction)
  },
}

export const wand: Tool = {
  hover: (session, { cell }) => ({ ghost: areaAround(session, cell) }),
  press(session, { cell, shift }) {
    const area = areaAround(session, cell) ?? null
    const { cells, items } = session.selection.state
    session.selection.select(
      shift ? { items, cells: cells && area ? uniteMasks(cells, area) : (area ?? cells) } : { cells: area },
    )
    return undefined
  },
}

/** Takes up the terrain, or the cost on the active layer, from a cell. */
export function pickPaint(session: Session, cell: Cell): void {
  const { level } = session
  const { grid } = session.tools.state
  if (!isOnMap(level, cell)) return
  const value = gridOf(level, grid)[cellIndex(level, cell)]
  if (grid !== TERRAIN_GRID) session.tools.setState({ costMode: 'set' })
  session.tools.choosePaint(
    grid === TERRAIN_GRID ? { terrainId: terrainsByCode(level)[value].id } : { costValue: value },
  )
}

export const picker: Tool = {
  hover: hoverOneCell,
  press: (session) => ({ release: ({ cell }) => pickPaint(session, cell) }),
}
