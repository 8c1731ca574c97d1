import { PAPER } from '@shared/analysis/overlay/marks'
import { cssOf } from '@shared/analysis/overlay/overlay'
import type { MapPainter } from '@shared/analysis/overlay/png'
import { Raster } from '@shared/analysis/overlay/raster'
import type { Frame } from '@shared/simulation/frame'
import type { Session } from '../session/session'
import { LiveStore } from '../session/stores/live'
import { ViewportStore } from '../session/stores/viewport'
import { MapBitmap } from './map-bitmap'
import { paintOrder } from './paint-order'
import { Pen } from './pen'

/** The whole map as the canvas paints it, but for what follows the pointer. `frame` must hold every cone. */
export const canvasMap =
  (session: Session, frame: Frame): MapPainter =>
  (scale) => {
    const [width, height] = [session.level.width * scale, session.level.height * scale]
    const whole = { ...session, viewport: new ViewportStore(session.document), live: new LiveStore(session) }
    whole.viewport.setState({ width, height, scale })
    whole.live.setState({ ...session.live.state, frame })
    const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')
    if (!context) throw new Error('There is no canvas to draw the map on')
    context.fillStyle = cssOf(PAPER)
    context.fillRect(0, 0, width, height)
    const [bitmap, pen] = [new MapBitmap(whole), new Pen(context, whole.viewport.state)]
    const stopFollowing = bitmap.follow()
    const { map, plan, agents } = paintOrder(bitmap)
    for (const paint of [...map, ...plan, ...agents]) paint(whole, pen)
    pen.drawLabels([pen.lettering])
    stopFollowing()
    const [raster, { data }] = [new Raster(width, height), context.getImageData(0, 0, width, height)]
    for (let at = 0; at < raster.data.length; at++) raster.data[at] = data[at + Math.floor(at / 3)]
    return raster
  }
