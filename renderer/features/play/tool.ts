import { distance, sameCell } from '@shared/grid/cell'
import { currentLevel } from '../../session/stores/document'
import { liveStore } from '../../session/stores/live'
import { inject } from './actions'
import { chooseTool, toolState, type ToolState } from '../../session/stores/tools'
import { oneCell } from '../../tools/shapes'
import type { Pointer, Tool } from '../../tools/tool'

function hurt({ point }: Pointer): void {
  const npcs = liveStore.getState().frame?.npcs ?? []
  const [nearest] = npcs
    .filter((npc) => distance(npc, point) < 1.5)
    .sort((a, b) => distance(a, point) - distance(b, point))
  if (nearest) inject({ type: 'damage', npcId: nearest.id })
}

function flipSwitch({ cell }: Pointer): void {
  const [{ doors, links }, { frame }] = [currentLevel(), liveStore.getState()]
  const door = [...doors.values()].find((item) => sameCell(item.cell, cell))
  const link = [...links.values()].find((item) => sameCell(item.from, cell) || sameCell(item.to, cell))
  if (door) inject({ type: 'door', doorId: door.id, open: frame?.closedDoors.includes(door.id) })
  else if (link) inject({ type: 'link', linkId: link.id, enabled: frame?.disabledLinks.includes(link.id) })
}

const ACTIONS: Record<ToolState['playAction'], (pointer: Pointer) => void> = {
  move: ({ mapCell }) => inject({ type: 'goTo', cell: mapCell }),
  noise: ({ mapCell }) => inject({ type: 'noise', cell: mapCell }),
  smoke: ({ mapCell }) => inject({ type: 'smoke', cell: mapCell }),
  hazard: ({ mapCell }) => inject({ type: 'hazard', cell: mapCell }),
  destroy: ({ mapCell }) => inject({ type: 'destroy', cell: mapCell }),
  damage: hurt,
  switch: flipSwitch,
}

/** Acts on the running simulation, and never on the level. */
export const drive: Tool = { hover: oneCell, press: (pointer) => void ACTIONS[toolState().playAction](pointer) }

/** Hands a cell to whichever panel asked for one. */
export const pickCell: Tool = {
  hover: oneCell,
  press: () => ({ release: ({ mapCell }) => toolState().onPick?.(mapCell) || chooseTool('select') }),
}
