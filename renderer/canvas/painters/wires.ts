import { distance, type Point } from '@shared/grid/cell'
import { wiresOf } from '@shared/model/wiring'
import { say } from '../../session/language'
import { INK } from '../colors'
import type { Painter } from '../painter'

/** Past this many, the labels would hide the map. */
const MOST_LABELLED = 12

/** What the one selected object acts on, in a full line, and what acts on it, in a dashed one. */
export const paintWires: Painter = (session, pen) => {
  const [placed] = session.selection.state.items.length === 1 ? session.selection.objects() : []
  // Why an NPC acts has lines of its own, which these would be mistaken for.
  const wires = placed && !(placed.table === 'npcs' && session.app.state.showsWhy) ? wiresOf(session.level, placed) : []
  for (const { from, start, end, label } of wires) {
    const isOwn = from.item === placed.item
    const color = isOwn ? INK.acts : INK.actedOn
    const along = (share: number): Point => ({
      x: start.x + (end.x - start.x) * share,
      y: start.y + (end.y - start.y) * share,
    })
    const clear = Math.min(0.4, 0.6 / distance(start, end))
    pen.line([along(clear), along(1 - clear)], { color, width: 1.75, dash: isOwn ? [] : [5, 4], cased: true })
    pen.arrowhead(along(1 - clear), start, color, 6)
    if (wires.length <= MOST_LABELLED) pen.label(along(0.55), say(label), { color })
  }
}
