import { clamp, distance, type Point, type Rect, type Size } from '../../grid/cell'
import type { Rgb } from './overlay'

/** How much of each pixel some text covers, from 0 to 255, row by row. */
export interface Lettering extends Size {
  alpha: Uint8Array
}

/** An opaque picture, drawn with no canvas. All measures are in pixels. */
export class Raster implements Size {
  /** Red, green and blue, row by row. */
  readonly data: Uint8ClampedArray

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint8ClampedArray(width * height * 3)
  }

  box({ x, y, width, height }: Rect, color: Rgb, opacity = 1): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.blend(column, row, color, opacity)
    }
  }

  paste({ width, height, data }: Raster, left: number, top: number): void {
    for (let row = 0; row < height; row++)
      this.data.set(data.subarray(3 * row * width, 3 * (row + 1) * width), 3 * ((top + row) * this.width + left))
  }

  /** Corners as x, y, x, y, … A pixel is in if its centre is. */
  polygon(corners: ArrayLike<number>, color: Rgb, opacity: number): void {
    const ys = Array.from(corners).filter((_, index) => index % 2 === 1)
    for (let row = Math.max(0, Math.floor(Math.min(...ys))); row < Math.min(this.height, Math.max(...ys)); row++) {
      const crossings: number[] = []
      for (let at = 0, y = row + 0.5; at < corners.length; at += 2) {
        const [x1, y1, x2, y2] = [0, 1, 2, 3].map((offset) => corners[(at + offset) % corners.length])
        if (y1 <= y !== y2 <= y) crossings.push(Math.round(x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)))
      }
      crossings.sort((a, b) => a - b)
      for (let at = 0; at < crossings.length; at += 2)
        this.box({ x: crossings[at], y: row, width: crossings[at + 1] - crossings[at], height: 1 }, color, opacity)
    }
  }

  /** With round ends. From a point to itself, it is a disc. */
  line(from: Point, to: Point, radius: number, color: Rgb): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y]
    this.shade(from, to, radius, color, (pixel) => {
      const along = clamp(((pixel.x - from.x) * dx + (pixel.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1)
      return radius - distance(pixel, { x: from.x + dx * along, y: from.y + dy * along })
    })
  }

  ring(centre: Point, radius: number, halfWidth: number, color: Rgb): void {
    this.shade(
      centre,
      centre,
      radius + halfWidth,
      color,
      (pixel) => halfWidth - Math.abs(distance(pixel, centre) - radius),
    )
  }

  text({ width, alpha }: Lettering, left: number, top: number, color: Rgb): void {
    alpha.forEach((value, at) => this.blend(left + (at % width), top + Math.floor(at / width), color, value / 255))
  }

  /** `depth` is how far inside the shape a pixel's centre lies, which smooths the edge. */
  private shade(a: Point, b: Point, reach: number, color: Rgb, depth: (pixel: Point) => number): void {
    for (let y = Math.floor(Math.min(a.y, b.y) - reach - 1); y <= Math.max(a.y, b.y) + reach; y++) {
      for (let x = Math.floor(Math.min(a.x, b.x) - reach - 1); x <= Math.max(a.x, b.x) + reach; x++) {
        this.blend(x, y, color, clamp(depth({ x: x + 0.5, y: y + 0.5 }) + 0.5, 0, 1))
      }
    }
  }

  blend(x: number, y: number, color: Rgb, opacity: number): void {
    if (opacity === 0 || x < 0 || y < 0 || x >= this.width || y >= this.height) return
    const { data } = this
    for (let channel = 0, at = (y * this.width + x) * 3; channel < 3; channel++, at++) {
      data[at] += (color[channel] - data[at]) * opacity
    }
  }
}
