import { wholeMap } from '@shared/grid/mask'
import { currentLevel } from '../session/stores/document'
import { liveStore } from '../session/stores/live'
import { toMap, viewport, viewportStore } from '../session/stores/viewport'
import { INK, STATE_STYLES } from './colors'
import { mapBitmapStore, mapChunksWithin } from './map-bitmap'
import { Pen } from './pen'

const [MOST_WIDTH, MOST_HEIGHT] = [150, 110]
const REDRAW_MS = 80

function drawMinimap(canvas: HTMLCanvasElement): void {
  const level = currentLevel()
  const scale = Math.min(MOST_WIDTH / level.width, MOST_HEIGHT / level.height)
  const [width, height] = [Math.ceil(level.width * scale), Math.ceil(level.height * scale)]
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` })
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio })
  const context = canvas.getContext('2d')
  if (!context) return
  context.scale(devicePixelRatio, devicePixelRatio)
  const pen = new Pen(context, { x: 0, y: 0, width, height, scale, isFitted: true })
  for (const chunk of mapChunksWithin(wholeMap(level))) pen.cells(chunk.canvas, chunk)
  for (const npc of liveStore.getState().frame?.npcs ?? []) {
    context.fillStyle = STATE_STYLES[npc.state].color
    context.fillRect(pen.x(npc.x) - 1, pen.y(npc.y) - 1, 2.5, 2.5)
  }
  const view = viewport()
  pen.rect({ ...toMap({ x: 0, y: 0 }), width: view.width / view.scale, height: view.height / view.scale })
  pen.stroke({ color: INK.selection, width: 1.25, cased: true })
}

/** Keeps the whole map drawn small, with the part in view outlined. Gives back the way to stop. */
export function mountMinimap(canvas: HTMLCanvasElement): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  const redraw = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined
      drawMinimap(canvas)
    }, REDRAW_MS)
  }
  drawMinimap(canvas)
  const subscriptions = [mapBitmapStore, viewportStore, liveStore].map((store) => store.subscribe(redraw))
  return () => {
    clearTimeout(timer)
    for (const stop of subscriptions) stop()
  }
}
