import type { Draft } from '@shared/edit/draft'
import { cellAt, cellIndex, centreOf, clamp, distance, type Cell, type Point } from '@shared/grid/cell'
import { lamplightOf } from '@shared/model/lamplight'
import type { Lamp } from '@shared/model/schema'
import { AS_PLACED, conditionsOf } from '@shared/navigation/conditions'
import { Lightbulb } from 'lucide-react'
import { drawBadge } from '../canvas/badges'
import { INK } from '../canvas/colors'
import type { Painter } from '../canvas/painter'
import type { Session } from '../session/session'
import { around } from './parts/handles'
import { pickWhole } from './parts/hits'
import { placing } from './parts/placing'
import type { ObjectView } from './view'

const FULL_LIGHT_OPACITY = 0.5

const isOn = ({ live }: Session, { id, enabled }: Lamp): boolean =>
  live.state.frame ? !live.state.frame.darkLamps.includes(id) : enabled

/** Worked out here and not in the worker, so that the light follows a lamp as it is dragged. */
export const paintLamplight: Painter = (session, pen) => {
  const [{ level }, { frame }] = [session, session.live.state]
  const lit = [...level.lamps.values()].filter(
    (each) => isOn(session, each) && pen.shows(centreOf(each.cell), each.radius),
  )
  if (lit.length === 0 || !session.layers.isShown('lamps')) return
  const isDoorOpen: typeof AS_PLACED.isDoorOpen = ({ id, open }) => (frame ? !frame.closedDoors.includes(id) : open)
  const destroyed = new Set(frame?.destroyed.map((cell) => cellIndex(level, cell)))
  const shade = conditionsOf(level, { ...AS_PLACED, isDoorOpen, isLampOn: () => false }, destroyed)
  for (const [cell, light] of lamplightOf(level, lit, shade)) {
    const [x, y] = cellAt(level, cell)
    const [left, top] = [Math.round(pen.x(x)), Math.round(pen.y(y))]
    pen.context.beginPath()
    pen.context.rect(left, top, Math.round(pen.x(x + 1)) - left, Math.round(pen.y(y + 1)) - top)
    pen.fill(INK.lamp, (FULL_LIGHT_OPACITY * light) / 255)
  }
}

/** A lamp does nothing in a level that is lit all over. */
function chooseLightLayer(_: Session, draft: Draft): void {
  const { settings, layers } = draft.level
  if (settings.lightLayerId === null && layers.has('light')) draft.updateSettings({ lightLayerId: 'light' })
}

const radiusTo = (cell: Cell, to: Point): number => clamp(Math.round(2 * distance(centreOf(cell), to)) / 2, 1, 32)

const place = placing(
  'lamps',
  (_, cell) =>
    ({ point }) => ({ cell, radius: radiusTo(cell, point) > 1 ? radiusTo(cell, point) : undefined }),
  chooseLightLayer,
)

export const lamp = {
  icon: Lightbulb,
  color: INK.lamp,
  height: { painted: 35, picked: 35 },
  paint(session, pen) {
    for (const each of session.level.lamps.values())
      drawBadge(pen, centreOf(each.cell), pen.sized(0.42, 6), {
        icon: 'lamp',
        color: isOn(session, each) ? INK.lamp : INK.off,
      })
  },
  pick: pickWhole('lamps'),
  tools: { lamp: { key: 'Shift+H', place } },
  handles: (_, { id, cell, radius }) => [
    {
      ...around(cell, 0, radius),
      pivot: centreOf(cell),
      drag: (to) => (draft) => draft.update('lamps', id, { radius: radiusTo(cell, to) }),
    },
  ],
  form: { hint: () => 'lamp.hint' },
} satisfies ObjectView<'lamps'>
