import { centreOf, sameCell, type Cell } from '@shared/grid/cell'
import type { Link } from '@shared/model/schema'
import { Cable } from 'lucide-react'
import { INK } from '../canvas/colors'
import type { Pen } from '../canvas/pen'
import { pickParts } from './parts/hits'
import { placing } from './parts/placing'
import type { ObjectView } from './view'

const DIAMOND: Cell[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
]

function drawLink(pen: Pen, { from, to, bothWays }: Link, isOn: boolean): void {
  const [start, end] = [centreOf(from), centreOf(to)]
  const color = isOn ? INK.link : '#8b909b'
  const toward = (share: number): typeof start => ({
    x: start.x + (end.x - start.x) * share,
    y: start.y + (end.y - start.y) * share,
  })
  pen.line([start, end], { color, width: 1.5, dash: isOn ? [7, 4] : [2, 6] })
  pen.arrowhead(toward(0.65), start, color, 6)
  if (bothWays) pen.arrowhead(toward(0.35), end, color, 6)
  for (const centre of [start, end]) {
    pen.shape(centre, 0, pen.sized(0.44, 6), DIAMOND).solid(color)
    pen.circle(centre, pen.sized(0.12, 1.5)).fill(INK.dark)
  }
}

const place = placing('links', (session, from) => ({ mapCell }) => {
  // A plain click still gives two ends to take hold of.
  const aside: Cell = [from[0] + 3 < session.level.width ? from[0] + 3 : Math.max(0, from[0] - 3), from[1]]
  return { from, to: sameCell(from, mapCell) ? aside : mapCell }
})

export const link = {
  icon: Cable,
  color: INK.link,
  height: { painted: 30, picked: 30 },
  paint(session, pen) {
    const { frame } = session.live.state
    for (const each of session.level.links.values())
      drawLink(pen, each, frame ? !frame.disabledLinks.includes(each.id) : each.enabled)
  },
  pick: pickParts('links'),
  tools: { link: { key: 'K', place, walker: () => null } },
  form: { first: ['type', 'from', 'to', 'cost', 'seconds', 'ability'], hint: () => 'link.hint' },
} satisfies ObjectView<'links'>
