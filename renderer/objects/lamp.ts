import type { Draft } from '@shared/edit/draft'
import { centreOf, clamp, distance, type Cell, type Point } from '@shared/grid/cell'
import { Lightbulb } from 'lucide-react'
import { drawBadge } from '../canvas/badges'
import { INK } from '../canvas/colors'
import { isLampOn } from '../canvas/lamplight'
import type { Session } from '../session/session'
import { around } from './parts/handles'
import { pickWhole } from './parts/hits'
import { placing } from './parts/placing'
import type { ObjectView } from './view'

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
        color: isLampOn(session, each) ? INK.lamp : INK.off,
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
