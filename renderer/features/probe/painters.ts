import { centreOf } from '@shared/grid/cell'
import { INK } from '../../canvas/colors'
import type { Painter } from '../../canvas/painter'
import { drawPath } from '../../canvas/painters/paths'
import { say, t } from '../../session/language'

export const paintProbe: Painter = (session, pen) => {
  const { probe } = session.live.state
  if (!probe) return
  const { path, from, to, seconds, reason } = probe
  drawPath(session, pen, path, [from, to], { color: INK.probe, width: 2, cased: true })
  if (!reason) pen.circle(centreOf(to), 4).solid(INK.probe)
  const text = reason ? say(reason) : t('canvas.leg', { cost: path.route.cost, seconds: seconds.toFixed(1) })
  pen.label(centreOf(to), text, { color: reason ? INK.fault : INK.probe, offset: -20, insists: true })
}
