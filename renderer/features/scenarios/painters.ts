import { centreOf } from '@shared/grid/cell'
import { declarationOfEvent } from '@shared/model/scenario/events'
import { message } from '@shared/text/message'
import { INK } from '../../canvas/colors'
import type { Painter } from '../../canvas/painter'
import { t } from '../../session/language'

/** The chosen scenario's player path and the places of its events. */
export const paintScenario: Painter = (session, pen) => {
  const { scenarioId, playback, frame } = session.live.state
  const scenario = session.level.scenarios.get(scenarioId ?? '')
  if (!scenario || playback) return
  const steps = scenario.playerPath.map(({ cell }) => centreOf(cell))
  pen.line([...(frame?.player ? [frame.player] : []), ...steps], { color: INK.player, width: 1.5, dash: [2, 5] })
  steps.forEach((step, index) => {
    const isStop =
      steps.length <= 12 || scenario.playerPath[index].wait > 0 || scenario.playerPath[index].action !== 'none'
    pen.circle(step, isStop ? 7 : 2).fill(INK.player)
    if (isStop) pen.text(step, String(index + 1), 9, INK.dark)
  })
  for (const event of scenario.events) {
    if (!('cell' in event) || declarationOfEvent(event.type).drivesPlayer) continue
    pen
      .circle(centreOf(event.cell), 'radius' in event ? event.radius * pen.scale : 6)
      .stroke({ color: INK.light, width: 1, dash: [3, 3] })
    pen.label(centreOf(event.cell), t('canvas.event', { type: message(`event.${event.type}`), seconds: event.at }), {
      offset: -16,
    })
  }
}
