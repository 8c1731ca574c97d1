import { centreOf } from '@shared/grid/cell'
import { traitKeysOf, traitsOf } from '@shared/model/inheritance'
import type { Prop } from '@shared/model/schema'
import type { PropFrame } from '@shared/simulation/frame'
import { Box } from 'lucide-react'
import { drawBadge } from '../canvas/badges'
import { INK } from '../canvas/colors'
import { shortName, type Pen } from '../canvas/pen'
import type { Session } from '../session/session'
import { facingHandle } from './parts/handles'
import { pickWhole } from './parts/hits'
import { draggedFacing, placing } from './parts/placing'
import type { ObjectView } from './view'

const place = placing('props', ({ level, tools }, cell) => {
  const type = level.propTypes.get(tools.state.propTypeId ?? '')
  const typed = type && { ...traitsOf(type, traitKeysOf('props')), name: type.name || undefined, typeId: type.id }
  return (pointer) => ({ ...typed, cell, facing: draggedFacing(cell, pointer, 0) })
})

function drawProp(session: Session, pen: Pen, { cell, name, typeId }: Prop, shown: PropFrame | undefined): void {
  const [centre, radius] = [centreOf(cell), pen.sized(0.42, 6)]
  const { icon, color } = session.level.propTypes.get(typeId ?? '') ?? ({ icon: 'box', color: INK.prop } as const)
  const isDead = shown?.status === 'off' || shown?.status === 'spent'
  drawBadge(pen, centre, radius, { icon, color: isDead ? INK.off : color })
  if (shown?.status === 'off')
    pen.line(
      [
        { x: cell[0], y: cell[1] + 1 },
        { x: cell[0] + 1, y: cell[1] },
      ],
      { color: INK.fault, width: 2, cased: true },
    )
  if (shown?.status === 'reserved')
    pen.circle(centre, radius + 3).stroke({ color, width: 2, dash: [4, 3], cased: true })
  if (shown?.status === 'inUse') {
    pen.context.beginPath()
    pen.context.arc(pen.x(centre.x), pen.y(centre.y), radius + 3, -Math.PI / 2, 2 * Math.PI * (shown.progress - 0.25))
    pen.stroke({ color: INK.light, width: 3, cased: true })
  }
  if (session.app.preferences.showLabels && pen.scale >= 14)
    pen.label(centre, shortName(name), { color, offset: radius + 11 })
}

export const prop = {
  icon: Box,
  color: INK.prop,
  height: { painted: 36, picked: 36 },
  paint(session, pen) {
    const shown = new Map(session.live.state.frame?.props.map((each) => [each.id, each]))
    for (const each of session.level.props.values())
      if (pen.shows(centreOf(each.cell))) drawProp(session, pen, each, shown.get(each.id))
  },
  pick: pickWhole('props'),
  tools: { prop: { key: 'H', place } },
  handles: (session, { id, cell, facing }) => [
    facingHandle(session, cell, facing, (turned) => (draft) => draft.update('props', id, { facing: turned })),
  ],
} satisfies ObjectView<'props'>
