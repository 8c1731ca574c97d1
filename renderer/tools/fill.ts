import { cellIndex, isOnMap, type Cell } from '@shared/grid/cell'
import { floodMask, maskHolds, maskWhere, uniteMasks, type Mask } from '@shared/grid/mask'
import { gridOf, TERRAIN_GRID, terrainsByCode } from '@shared/model/level'
import { begin, currentLevel, documentStore } from '../session/stores/document'
import { select, selection } from '../session/stores/selection'
import { choosePaint, toolState, toolStore } from '../session/stores/tools'
import { Ink, mayPaint } from './ink'
import { oneCell } from './shapes'
import { editing, type Tool } from './tool'

let lastFlood: { mask: Mask; grid: string; state: string } | undefined

/** The area of like cells around one. Moving within it does not flood again. */
function areaAround(cell: Cell): Mask | undefined {
  const { level, state } = documentStore.getState()
  const { grid } = toolState()
  if (!isOnMap(level, cell)) return undefined
  if (lastFlood?.grid !== grid || lastFlood.state !== state || !maskHolds(lastFlood.mask, cell)) {
    lastFlood = { mask: floodMask(level, gridOf(level, grid), cell), grid, state }
  }
  return lastFlood.mask
}

function confined(area: Mask | undefined): Mask | undefined {
  const { cells } = selection()
  return area && cells ? maskWhere(cells, (x, y) => maskHolds(cells, [x, y]) && maskHolds(area, [x, y])) : area
}

export const fill: Tool = {
  hover: ({ cell }) => ({ ghost: confined(areaAround(cell)) }),
  press({ cell }) {
    const area = areaAround(cell)
    if (!area || !mayPaint(cell)) return undefined
    const transaction = begin('edit.fill')
    transaction.add(new Ink().over([area]))
    return editing(transaction)
  },
}

export const wand: Tool = {
  hover: ({ cell }) => ({ ghost: areaAround(cell) }),
  press({ cell, shift }) {
    const area = areaAround(cell) ?? null
    const { cells, items } = selection()
    select(shift ? { items, cells: cells && area ? uniteMasks(cells, area) : (area ?? cells) } : { cells: area })
    return undefined
  },
}

/** Takes up the terrain, or the cost on the active layer, from a cell. */
export function pickPaint(cell: Cell): void {
  const level = currentLevel()
  const { grid } = toolState()
  if (!isOnMap(level, cell)) return
  const value = gridOf(level, grid)[cellIndex(level, cell)]
  if (grid !== TERRAIN_GRID) toolStore.setState({ costMode: 'set' })
  choosePaint(grid === TERRAIN_GRID ? { terrainId: terrainsByCode(level)[value].id } : { costValue: value })
}

export const picker: Tool = { hover: oneCell, press: () => ({ release: ({ cell }) => pickPaint(cell) }) }
