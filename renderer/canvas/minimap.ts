import { wholeMap } from '@shared/grid/mask'
import type { Session } from '../session/session'
import { subscribeToAll } from '../session/stores/store'
import { INK } from './colors'
import { STATES } from '@shared/model/trees/states'
import type { MapBitmap } from './map-bitmap'
import { Pen } from './pen'

const [MOST_WIDTH, MOST_HEIGHT] = [150, 110]
const REDRAW_MS = 80

function drawMinimap(session: Session, bitmap: MapBitmap, canvas: HTMLCanvasElement): void {
  const { level } = session
  const scale = Math.min(MOST_WIDTH / level.width, MOST_HEIGHT / level.height)
  const [width, height] = [Math.ceil(level.width * scale), Math.ceil(level.height * scale)]
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` })
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio })
  const context = canvas.getContext('2d')
  if (!context) return
  context.scale(devicePixelRatio, devicePixelRatio)
  const pen = new Pen(context, { x: 0, y: 0, width, height, scale, isFitted: true })
  for (const chunk of bitmap.chunksWithin(wholeMap(level))) pen.cells(chunk.canvas, chunk)
  for (const npc of session.live.state.frame?.npcs ?? []) {
    context.fillStyle = STATES[npc.state].color
    context.fillRect(pen.x(npc.x) - 1, pen.y(npc.y) - 1, 2.5, 2.5)
  }
  const view = session.viewport.state
  pen.rect({
    ...session.viewport.toMap({ x: 0, y: 0 }),
    width: view.width / view.scale,
    height: view.height / view.scale,
  })
  pen.stroke({ color: INK.selection, width: 1.25, cased: true })
}

/** Keeps the whole map drawn small, with the part in view outlined. Gives back the way to stop. */
export function mountMinimap(session: Session, bitmap: MapBitmap, canvas: HTMLCanvasElement): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  const redraw = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined
      drawMinimap(session, bitmap, canvas)
    }, REDRAW_MS)
  }
  drawMinimap(session, bitmap, canvas)
  const unsubscribe = subscribeToAll([bitmap, session.viewport, session.live], redraw)
  return () => {
    clearTimeout(timer)
    unsubscribe()
  }
}
