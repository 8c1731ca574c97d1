import type { Typesetter } from '@shared/analysis/overlay/marks'
import { say } from '../../session/language'

const LINE_PIXELS = 20

/** In the window's own font and language. */
export const typeset: Typesetter = (text) => {
  const [words, font] = [say(text), `500 15px ${getComputedStyle(document.body).fontFamily}`]
  const context = new OffscreenCanvas(1, LINE_PIXELS).getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('There is no canvas to draw text on')
  context.font = font
  const width = (context.canvas.width = Math.ceil(context.measureText(words).width) + 1)
  Object.assign(context, { font, textBaseline: 'middle' })
  context.fillText(words, 0, LINE_PIXELS / 2 + 1)
  const { data } = context.getImageData(0, 0, width, LINE_PIXELS)
  return { width, height: LINE_PIXELS, alpha: new Uint8Array(width * LINE_PIXELS).map((_, at) => data[at * 4 + 3]) }
}
