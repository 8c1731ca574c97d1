import { rgbOf } from '@shared/analysis/overlay/overlay'
import type { Cell } from '@shared/grid/cell'
import { imageOfPixels, pixelOf } from './cell-image'
import type { Pen } from './pen'

/** Lines one pixel wide, set pixel by pixel. With no GPU, the canvas takes many frames to stroke thousands. */
export function drawThreads(pen: Pen, lines: readonly (readonly Cell[])[], color: string, opacity: number): void {
  if (lines.length === 0) return
  const [width, height] = [Math.ceil(pen.view.width), Math.ceil(pen.view.height)]
  const [pixels, pixel] = [new Uint32Array(width * height), pixelOf(rgbOf(color), opacity)]
  for (const cells of lines) {
    for (let index = 1; index < cells.length; index++) {
      const left = pen.x(cells[index - 1][0] + 0.5)
      const top = pen.y(cells[index - 1][1] + 0.5)
      const across = pen.x(cells[index][0] + 0.5) - left
      const down = pen.y(cells[index][1] + 0.5) - top
      const steps = Math.ceil(Math.max(Math.abs(across), Math.abs(down), 1))
      for (let step = 0; step <= steps; step++) {
        const x = Math.floor(left + (across * step) / steps)
        const y = Math.floor(top + (down * step) / steps)
        if (x >= 0 && y >= 0 && x < width && y < height) pixels[y * width + x] = pixel
      }
    }
  }
  pen.context.drawImage(imageOfPixels({ width, height }, pixels), 0, 0)
}
