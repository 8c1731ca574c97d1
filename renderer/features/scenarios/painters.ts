import { cellAt, centreOf, type Point } from '@shared/grid/cell'
import { maskOf } from '@shared/grid/mask'
import { declarationOfEvent } from '@shared/model/scenario/events'
import { AS_PLACED, conditionsOf } from '@shared/navigation/conditions'
import { cellsUnder } from '@shared/perception/cloud-cells'
import { SightGrid } from '@shared/perception/sight-grid'
import { message } from '@shared/text/message'
import { INK } from '../../canvas/colors'
import { outlineMask } from '../../canvas/outline'
import type { Painter } from '../../canvas/painter'
import { t } from '../../session/language'
import type { Session } from '../../session/session'
import type { PlayerStep } from '@shared/model/schema'
import type { Pen } from '../../canvas/pen'

const EVENT_EDGE = { color: INK.light, width: 1, dash: [3, 3] }

function drawPath(pen: Pen, start: Point | undefined, path: PlayerStep[]): void {
  const steps = path.map(({ cell }) => centreOf(cell))
  pen.line([...(start ? [start] : []), ...steps], { color: INK.player, width: 1.5, dash: [2, 5] })
  path.forEach(({ wait, action, aim }, index) => {
    const isStop = steps.length <= 12 || wait > 0 || action !== 'none'
    if (action === 'throw' && aim) {
      pen.line([steps[index], centreOf(aim)], { color: INK.player, width: 1 })
      pen.arrowhead(centreOf(aim), steps[index], INK.player)
    }
    if (!isStop) return pen.circle(steps[index], 2).fill(INK.player)
    // A stop is dark, so that its number is not taken for a player's.
    pen.circle(steps[index], 7).fill(INK.dark)
    pen.stroke({ color: INK.player, width: 1 })
    pen.text(steps[index], String(index + 1), 9, INK.player)
  })
}

/** The cells that it would fill with every door as placed. */
function outlineCloud(session: Session, pen: Pen, cloud: Point & { radius: number }): void {
  if (!pen.shows(cloud, cloud.radius)) return
  const { level } = session
  const walls = new SightGrid(level, conditionsOf(level, { ...AS_PLACED, isLampOn: () => false }))
  outlineMask(session, pen, maskOf(Array.from(cellsUnder(cloud, walls), (cell) => cellAt(level, cell))), EVENT_EDGE)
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
    if (event.type === 'smoke' || event.type === 'hazard')
      outlineCloud(session, pen, { ...centreOf(event.cell), radius: event.radius })
    else pen.circle(centreOf(event.cell), 6).stroke(EVENT_EDGE)
    pen.label(centreOf(event.cell), t('canvas.event', { type: message(`event.${event.type}`), seconds: event.at }), {
      offset: -16,
    })
  }
}
