import { centreOf, type Point } from '@shared/grid/cell'
import { declarationOfEvent } from '@shared/model/scenario/events'
import { message } from '@shared/text/message'
import { INK } from '../../canvas/colors'
import type { Painter } from '../../canvas/painter'
import { t } from '../../session/language'
import type { PlayerStep } from '@shared/model/schema'
import type { Pen } from '../../canvas/pen'

function drawPath(pen: Pen, start: Point | undefined, path: PlayerStep[]): void {
  const steps = path.map(({ cell }) => centreOf(cell))
  pen.line([...(start ? [start] : []), ...steps], { color: INK.player, width: 1.5, dash: [2, 5] })
  path.forEach(({ wait, action, aim }, index) => {
    const isStop = steps.length <= 12 || wait > 0 || action !== 'none'
    if (action === 'throw' && aim) {
      pen.line([steps[index], centreOf(aim)], { color: INK.player, width: 1 })
      pen.arrowhead(centreOf(aim), steps[index], INK.player)
    }
    pen.circle(steps[index], isStop ? 7 : 2).fill(INK.player)
    if (isStop) pen.text(steps[index], String(index + 1), 9, INK.dark)
  })
}

/** The chosen scenario's player path and the places of its events. */
export const paintScenario: Painter = (session, pen) => {
  const { scenarioId, playback, frame } = session.live.state
  const scenario = session.level.scenarios.get(scenarioId ?? '')
  if (!scenario || playback) return
  drawPath(pen, frame?.player ?? undefined, scenario.playerPath)
  for (const { start, path } of scenario.morePlayers) drawPath(pen, centreOf(start), path)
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
