import type { Draft } from '@shared/edit/draft'
import { cellIndex, clamp, rectBetween, type Cell, type Rect } from '@shared/grid/cell'
import { floorTerrain, gridOf, TERRAIN_GRID, terrainCode, terrainsByCode } from '@shared/model/level'
import { cellsCovered, covers, extentOf, rectOf, type Extent } from '@shared/model/objects/area'
import { MOST_DOOR_CELLS } from '@shared/model/objects/door'
import { objectsIn } from '@shared/model/placement'
import { DoorOpen } from 'lucide-react'
import { drawBadge } from '../canvas/badges'
import { INK } from '../canvas/colors'
import type { Session } from '../session/session'
import { pickWhole } from './parts/hits'
import { placing } from './parts/placing'
import type { ObjectView } from './view'
import type { Pen } from '../canvas/pen'

/** A drag makes a wide door, along whichever way it goes further. */
function extentBetween([x, y]: Cell, to: Cell): Extent {
  const [dx, dy] = [to[0] - x, to[1] - y].map((gap) => clamp(gap, 1 - MOST_DOOR_CELLS, MOST_DOOR_CELLS - 1))
  return extentOf(rectBetween([x, y], Math.abs(dx) >= Math.abs(dy) ? [x + dx, y] : [x, y + dy]))
}

function cutDoorway(
  session: Session,
  draft: Draft,
  { cell, width = 1, height = 1 }: Partial<Extent> & { cell: Cell },
): void {
  const { level } = draft
  const [terrains, cells] = [terrainsByCode(level), gridOf(level, TERRAIN_GRID)]
  const walls = cellsCovered({ cell, width, height }).filter((each) => terrains[cells[cellIndex(level, each)]].blocked)
  if (session.layers.isEditable(TERRAIN_GRID))
    draft.paint(TERRAIN_GRID, (set) => walls.forEach((wall) => set(...wall, terrainCode(floorTerrain(level)))))
}

const LEAST_PIXELS = 7

/** A frame with a post at each corner, and clear within. */
function drawOpenDoor(pen: Pen, { x, y, width, height }: Rect): void {
  pen.fill(INK.door, 0.3)
  pen.stroke({ color: INK.door, width: 1.5, cased: true })
  const post = Math.min(0.26, 7 / pen.scale)
  for (const left of pen.scale < 12 ? [] : [x, x + width - post])
    for (const top of [y, y + height - post]) pen.rect({ x: left, y: top, width: post, height: post }).fill(INK.door)
}

export const door = {
  icon: DoorOpen,
  color: INK.door,
  height: { painted: 20, picked: 20 },
  paint(session, pen) {
    const { frame } = session.live.state
    for (const each of session.level.doors.values()) {
      const { x, y, width, height } = rectOf(each)
      const isOpen = frame ? !frame.closedDoors.includes(each.id) : each.open
      const middle = { x: x + width / 2, y: y + height / 2 }
      // It is never drawn too small to be told from a wall.
      const inset = Math.min(0.06, (1 - LEAST_PIXELS / pen.scale) / 2)
      const box = { x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset }
      pen.rect(box)
      if (isOpen) drawOpenDoor(pen, box)
      else pen.solid(INK.door)
      if ((frame?.doorLocks[each.id] ?? each.opensFor) === 'key')
        drawBadge(pen, middle, pen.sized(0.32, 4), { icon: 'key', color: INK.door })
      else if (!isOpen) pen.circle({ x: middle.x + 0.2, y: middle.y + 0.02 }, pen.scale * 0.07).fill(INK.dark)
    }
  },
  pick(session, point) {
    const under = objectsIn(session.level, 'doors').filter(({ item }) => covers(item, point))
    return under.length > 0 ? under.map((placed) => ({ ...placed, part: null })) : pickWhole('doors')(session, point)
  },
  tools: {
    door: {
      key: 'J',
      place: placing(
        'doors',
        (_, cell) =>
          ({ mapCell }) =>
            extentBetween(cell, mapCell),
        cutDoorway,
      ),
    },
  },
} satisfies ObjectView<'doors'>
