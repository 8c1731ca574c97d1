import { rgbOf } from '@shared/analysis/overlay/overlay'
import { centreOf } from '@shared/grid/cell'
import { wholeMap } from '@shared/grid/mask'
import { pixelOf, tinter } from '../../canvas/cell-image'
import { INK } from '../../canvas/colors'
import { showsCosts } from '../../canvas/map-bitmap'
import { overlayCoster } from '../../canvas/map-colors'
import type { Painter } from '../../canvas/painter'
import { eachVisibleCell } from '../../canvas/painters/map'
import { reachOrigin } from '../../session/live-queries'

/** Pixels a cell from which costs are written out. */
const NUMBERS_FROM = 20
const REACH_COLOR = '#3ddc97'

export const paintCostNumbers: Painter = (session, pen) => {
  if (pen.scale < NUMBERS_FROM || !showsCosts(session)) return
  const costOf = overlayCoster(session)
  const { context } = pen
  context.font = `500 ${Math.round(Math.min(14, pen.scale * 0.45))}px system-ui, sans-serif`
  eachVisibleCell(session, (x, y, cell) => {
    const cost = costOf(cell)
    context.fillStyle = cost > 5 && cost < 150 ? INK.dark : INK.light
    if (cost > 0) context.fillText(String(cost), pen.x(x + 0.5), pen.y(y + 0.5))
  })
}

const reachImage = tinter((isReached) =>
  isReached ? pixelOf(rgbOf(REACH_COLOR), 0.28) : pixelOf(rgbOf(INK.dark), 0.6),
)

export const paintReach: Painter = (session, pen) => {
  const [{ reach, overlay }, level] = [session.live.state, session.level]
  if (overlay === 'reach' && reach?.length === level.width * level.height)
    pen.cells(reachImage(level, reach), wholeMap(level))
}

export const paintReachOrigin: Painter = (session, pen) => {
  const origin = session.live.state.overlay === 'reach' && reachOrigin(session)
  if (origin) pen.circle(centreOf(origin), pen.sized(0.6, 9)).stroke({ color: REACH_COLOR, width: 3, cased: true })
}
