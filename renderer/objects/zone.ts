import { colorAlong, cssOf, rgbOf } from '@shared/analysis/overlay/overlay'
import { cellOf, clampCell, rectBetween, type Cell, type Point } from '@shared/grid/cell'
import { rectOf } from '@shared/model/objects/area'
import type { Zone } from '@shared/model/schema'
import { SquareDashed } from 'lucide-react'
import { INK } from '../canvas/colors'
import { shortName } from '../canvas/pen'
import type { Session } from '../session/session'
import type { Handle } from './parts/handles'
import { pickBorder } from './parts/hits'
import { placing } from './parts/placing'
import type { ObjectView } from './view'
import { hasEffects } from '@shared/model/objects/zone'

function cornerHandle(session: Session, { id, cell: [x, y], width, height }: Zone): Handle {
  const sizeTo = (to: Point): Partial<Zone> => {
    const [right, bottom] = clampCell(session.level, cellOf({ x: to.x - 0.5, y: to.y - 0.5 }))
    return { width: Math.max(1, right - x + 1), height: Math.max(1, bottom - y + 1) }
  }
  return { x: x + width, y: y + height, drag: (to) => (draft) => draft.update('zones', id, sizeTo(to)) }
}

const place = placing('zones', (_session, corner) => ({ mapCell }) => {
  const { x, y, width, height } = rectBetween(corner, mapCell)
  return { cell: [x, y] satisfies Cell, width, height }
})

/** A zone may be of any colour, and its name stands on a dark ground. */
const LABEL_LIGHTNESS = 0.4

export const zone = {
  icon: SquareDashed,
  color: INK.link,
  height: { painted: 10, picked: 10 },
  paint(session, pen) {
    for (const each of session.level.zones.values()) {
      const [{ color, name }, rect] = [each, rectOf(each)]
      pen.rect(rect).fill(color, 0.1)
      pen.stroke({ color, width: 1.5, dash: [6, 4] })
      if (session.app.preferences.showLabels && rect.width * pen.scale > 40)
        pen.label({ x: rect.x + rect.width / 2, y: rect.y }, (hasEffects(each) ? '⚡ ' : '') + shortName(name), {
          color: cssOf(colorAlong([color, INK.light].map(rgbOf), LABEL_LIGHTNESS)),
          offset: 11,
        })
    }
  },
  pick: pickBorder('zones'),
  tools: { zone: { key: 'Q', place } },
  handles: (session, selected) => [cornerHandle(session, selected)],
} satisfies ObjectView<'zones'>
