import { centreOf, distance, sameCell } from '@shared/grid/cell'
import type { Session } from '../../session/session'
import type { Pointer } from '../../session/stores/pointer'
import type { ToolState } from '../../session/stores/tools'
import { hoverOneCell, type Tool } from '../../tools/tool'
import { inject } from './actions'
import { covers } from '@shared/model/objects/area'

function hurt(session: Session, { point }: Pointer): void {
  const npcs = session.live.state.frame?.npcs ?? []
  const [nearest] = npcs
    .filter((npc) => distance(npc, point) < 1.5)
    .sort((a, b) => distance(a, point) - distance(b, point))
  if (nearest) inject(session, { type: 'damage', npcId: nearest.id })
}

function flipSwitch(session: Session, { cell }: Pointer): void {
  const [{ doors, links, lamps, props }, { frame }] = [session.level, session.live.state]
  const door = [...doors.values()].find((item) => covers(item, centreOf(cell)))
  const [lamp, prop] = [lamps, props].map((items) => [...items.values()].find((item) => sameCell(item.cell, cell)))
  const link = [...links.values()].find((item) => sameCell(item.from, cell) || sameCell(item.to, cell))
  if (door) inject(session, { type: 'door', doorId: door.id, open: frame?.closedDoors.includes(door.id) })
  else if (link) inject(session, { type: 'link', linkId: link.id, enabled: frame?.disabledLinks.includes(link.id) })
  else if (lamp) inject(session, { type: 'lamp', lampId: lamp.id, toggle: true })
  else if (prop) inject(session, { type: 'prop', propId: prop.id, toggle: true })
}

const ACTIONS: Record<ToolState['playAction'], (session: Session, pointer: Pointer) => void> = {
  move: (session, { mapCell }) => inject(session, { type: 'goTo', cell: mapCell }),
  throw: (session, { mapCell }) => inject(session, { type: 'throw', cell: mapCell }),
  noise: (session, { mapCell }) => inject(session, { type: 'noise', cell: mapCell }),
  smoke: (session, { mapCell }) => inject(session, { type: 'smoke', cell: mapCell }),
  hazard: (session, { mapCell }) => inject(session, { type: 'hazard', cell: mapCell }),
  destroy: (session, { mapCell }) => inject(session, { type: 'destroy', cell: mapCell }),
  damage: hurt,
  switch: flipSwitch,
}

/** Acts on the running simulation, and never on the level. */
export const drive: Tool = {
  hover: hoverOneCell,
  press: (session, pointer) => void ACTIONS[session.tools.state.playAction](session, pointer),
}
