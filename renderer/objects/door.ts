import type { Draft } from '@shared/edit/draft'
import { cellIndex } from '@shared/grid/cell'
import { floorTerrain, gridOf, TERRAIN_GRID, terrainCode, terrainsByCode } from '@shared/model/level'
import { DoorOpen } from 'lucide-react'
import { INK } from '../canvas/colors'
import type { Session } from '../session/session'
import type { Pointer } from '../session/stores/pointer'
import { pickWhole } from './parts/hits'
import { placing } from './parts/placing'
import type { ObjectView } from './view'

function cutDoorway(session: Session, draft: Draft, { mapCell }: Pointer): void {
  const { level } = draft
  const { blocked } = terrainsByCode(level)[gridOf(level, TERRAIN_GRID)[cellIndex(level, mapCell)]]
  if (blocked && session.layers.isEditable(TERRAIN_GRID))
    draft.paint(TERRAIN_GRID, (set) => set(...mapCell, terrainCode(floorTerrain(level))))
}

export const door = {
  icon: DoorOpen,
  color: INK.door,
  height: { painted: 20, picked: 20 },
  paint(session, pen) {
    const { frame, playback } = session.live.state
    for (const { id, cell, open } of session.level.doors.values()) {
      const [x, y] = cell
      const isOpen = playback && frame ? !frame.closedDoors.includes(id) : open
      pen.rect({ x: x + 0.08, y: y + 0.08, width: 0.84, height: 0.84 })
      if (isOpen) pen.stroke({ color: INK.door, width: 1.75, dash: [4, 3] })
      else pen.solid(INK.door)
      if (!isOpen) pen.circle({ x: x + 0.7, y: y + 0.52 }, pen.scale * 0.07).fill(INK.dark)
    }
  },
  pick: pickWhole('doors'),
  tools: { door: { key: 'J', place: placing('doors', () => (pointer) => ({ cell: pointer.mapCell }), cutDoorway) } },
} satisfies ObjectView<'doors'>
