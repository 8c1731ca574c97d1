import type { Size } from '@shared/grid/cell'

/** A colour as one 32-bit pixel of an image. */
export const pixelOf = ([red, green, blue]: readonly number[], opacity = 1): number =>
  ((Math.round(opacity * 255) << 24) | (blue << 16) | (green << 8) | red) >>> 0

export function imageOfPixels({ width, height }: Size, pixels: Uint32Array<ArrayBuffer>): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height)
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width, height), 0, 0)
  return canvas
}

/** Makes images in which each value of a grid has its colour, and keeps each for as long as its grid lives. */
export function tinter(pixelFor: (value: number) => number): (size: Size, values: Uint8Array) => OffscreenCanvas {
  const palette = Uint32Array.from({ length: 256 }, (_, value) => pixelFor(value))
  const images = new WeakMap<Uint8Array, OffscreenCanvas>()
  return (size, values) => {
    let image = images.get(values)
    if (image) return image
    const pixels = new Uint32Array(size.width * size.height)
    for (let index = 0; index < pixels.length; index++) pixels[index] = palette[values[index]]
    images.set(values, (image = imageOfPixels(size, pixels)))
    return image
  }
}
