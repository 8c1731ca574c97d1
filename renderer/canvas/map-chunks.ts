import type { Patch } from '@shared/edit/patch'
import type { Rect, Size } from '@shared/grid/cell'
import { overlap } from '@shared/grid/mask'
import { squaresOf } from '@shared/model/file/blocks'
import type { RowColorer } from './map-colors'

const CHUNK = 256

export interface Chunk extends Rect {
  canvas: OffscreenCanvas
  /** The rows to repaint: none while `dirtyTop` is past `dirtyBottom`. */
  dirtyTop: number
  dirtyBottom: number
}

/** The map as bitmaps of one pixel a cell. An edit repaints only the rows of the chunks that it touched. */
export class MapChunks {
  private chunks: Chunk[] = []
  private size: Size = { width: 0, height: 0 }

  markAll({ width, height }: Size): void {
    if (width !== this.size.width || height !== this.size.height) {
      this.size = { width, height }
      this.chunks = Array.from(squaresOf(this.size, CHUNK), (rect) => ({
        ...rect,
        canvas: new OffscreenCanvas(rect.width, rect.height),
        dirtyTop: 0,
        dirtyBottom: 0,
      }))
    }
    for (const chunk of this.chunks)
      Object.assign(chunk, { dirtyTop: chunk.y, dirtyBottom: chunk.y + chunk.height - 1 })
  }

  markCell(x: number, y: number): void {
    const chunk = this.chunks[Math.floor(y / CHUNK) * Math.ceil(this.size.width / CHUNK) + Math.floor(x / CHUNK)]
    chunk.dirtyTop = Math.min(chunk.dirtyTop, y)
    chunk.dirtyBottom = Math.max(chunk.dirtyBottom, y)
  }

  markCells(patch: Patch): void {
    const { width } = this.size
    for (const { runs } of patch.filter((change) => change.type === 'cells')) {
      for (let run = 0; run < runs.length; run += 2) {
        const [first, last] = [runs[run], runs[run] + runs[run + 1] - 1]
        for (let y = Math.floor(first / width); y * width <= last; y++) {
          const [left, right] = [Math.max(0, first - y * width), Math.min(width - 1, last - y * width)]
          for (let column = Math.floor(left / CHUNK); column * CHUNK <= right; column++)
            this.markCell(column * CHUNK, y)
        }
      }
    }
  }

  /** The chunks in an area, brought up to date. */
  within(area: Rect, makeColorer: () => RowColorer): Chunk[] {
    const chunks = this.chunks.filter((chunk) => overlap(chunk, area).width > 0 && overlap(chunk, area).height > 0)
    let colorer: RowColorer | undefined
    for (const chunk of chunks) {
      const { x, y, width, dirtyTop, dirtyBottom } = chunk
      if (dirtyTop > dirtyBottom) continue
      colorer ??= makeColorer()
      const image = new ImageData(width, dirtyBottom - dirtyTop + 1)
      const pixels = new Uint32Array(image.data.buffer)
      for (let row = dirtyTop; row <= dirtyBottom; row++)
        colorer(row * this.size.width + x, width, pixels, (row - dirtyTop) * width)
      chunk.canvas.getContext('2d')?.putImageData(image, 0, dirtyTop - y)
      Object.assign(chunk, { dirtyTop: Infinity, dirtyBottom: -1 })
    }
    return chunks
  }
}
