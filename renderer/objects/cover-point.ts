import { cellIndex, centreOf, isOnMap, type Cell } from '@shared/grid/cell'
import { gridOf, TERRAIN_GRID, terrainsByCode } from '@shared/model/level'
import type { CoverPoint } from '@shared/model/schema'
import { STEP_X, STEP_Y } from '@shared/navigation/route'
import { Shield } from 'lucide-react'
import { INK } from '../canvas/colors'
import type { Pen } from '../canvas/pen'
import type { Session } from '../session/session'
import { arcTo, around, facingHandle, facingToward, handleReach, type Handle } from './parts/handles'
import { pickWhole } from './parts/hits'
import { draggedFacing, placing } from './parts/placing'
import type { ObjectView } from './view'

const RADIANS = Math.PI / 180
const SHIELD: Cell[] = [
  [0.8, -0.85],
  [0.8, 0.85],
  [-0.2, 0.8],
  [-1, 0],
  [-0.2, -0.8],
]

function drawCover(session: Session, pen: Pen, cover: CoverPoint): void {
  const { cell, facing, arc } = cover
  const centre = centreOf(cell)
  const { context } = pen
  const reach =
    session.selection.sole('coverPoints') === cover ? handleReach(session) * 1.4 * pen.scale : pen.scale * 0.95
  if (reach >= 6) {
    context.beginPath()
    context.arc(pen.x(centre.x), pen.y(centre.y), reach, (facing - arc / 2) * RADIANS, (facing + arc / 2) * RADIANS)
    pen.stroke({ color: INK.cover, width: 1.5 })
    context.lineTo(pen.x(centre.x), pen.y(centre.y))
    pen.fill(INK.cover, 0.18)
  }
  pen.shape(centre, facing, pen.sized(0.28, 4), SHIELD).solid(INK.cover)
}

/** Toward a wall or low wall beside the cell, which is nearly always what is meant. */
function facingShelter(session: Session, [x, y]: Cell): number {
  const level = session.level
  const [terrains, cells] = [terrainsByCode(level), gridOf(level, TERRAIN_GRID)]
  const sides = STEP_X.map((dx, step): Cell => [x + dx, y + STEP_Y[step]])
  const shelter = sides.find((side) => isOnMap(level, side) && terrains[cells[cellIndex(level, side)]].blocked)
  return shelter ? facingToward([x, y], centreOf(shelter)) : 0
}

const handles = (session: Session, { id, cell, facing, arc }: CoverPoint): Handle[] => [
  facingHandle(session, cell, facing, (turned) => (draft) => draft.update('coverPoints', id, { facing: turned })),
  {
    ...around(cell, facing + arc / 2, handleReach(session) * 1.4),
    drag: (to) => (draft) => draft.update('coverPoints', id, { arc: arcTo(cell, facing, to) }),
  },
]

export const coverPoint = {
  icon: Shield,
  color: INK.cover,
  height: { painted: 40, picked: 50 },
  paint(session, pen) {
    for (const cover of session.level.coverPoints.values())
      if (pen.shows(centreOf(cover.cell), 3)) drawCover(session, pen, cover)
  },
  pick: pickWhole('coverPoints'),
  tools: {
    cover: {
      key: 'C',
      walker: () => null,
      place: placing('coverPoints', (session, cell) => (pointer) => ({
        cell,
        facing: draggedFacing(cell, pointer, facingShelter(session, cell)),
      })),
    },
  },
  handles,
  form: { hint: () => 'cover.hint' },
} satisfies ObjectView<'coverPoints'>
