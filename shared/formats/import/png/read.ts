import { decode, type DecodedPng } from 'fast-png'
import type { Size } from '../../../grid/cell'
import { LIMITS } from '../../../model/limits'
import { checkByteCount, checkSize } from '../../../model/check-limits'
import { InputError } from '../../../text/input-error'
import { decoding, inflateInPieces } from '../reading/decompress'
import { pngSize, viewOf } from '../reading/image-header'
import { DEFAULT_TERRAINS } from '../reading/palette'
import { ValueTable, type Reading } from '../reading/reading'
import type { ReadChoices, SourceContents } from '../source'

const MOST_COLORS = 256
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 }
export const TRANSPARENT = -1

function join(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0))
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0)
  return whole
}

/** The decoder inflates without a bound, so it gets only the chunks that hold pixels, once their size is checked. */
export function decodeBounded(bytes: Uint8Array, { width, height }: Size): DecodedPng {
  const [depth, colorType, , , isInterlaced] = bytes.subarray(24, 29)
  const rowBytes = Math.ceil((width * depth * (CHANNELS[colorType] ?? 4)) / 8)
  checkByteCount(rowBytes * height)
  if (isInterlaced && depth < 8) throw new InputError('import.pngInterlaced')
  const kept = [bytes.subarray(0, 33)]
  const compressed: Uint8Array[] = []
  for (let at = 33, type = ''; type !== 'IEND';) {
    const end = at + 12 > bytes.length ? Infinity : at + 12 + viewOf(bytes).getUint32(at)
    if (end > bytes.length) throw new Error('the file is cut short')
    type = String.fromCharCode(...bytes.subarray(at + 4, at + 8))
    if (['PLTE', 'tRNS', 'IDAT', 'IEND'].includes(type)) kept.push(bytes.subarray(at, end))
    if (type === 'IDAT') compressed.push(bytes.subarray(at + 8, end - 4))
    at = end
  }
  // Each row starts with a filter byte, and interlacing nearly doubles the rows.
  const [least, most] = [(rowBytes + 1) * height, (rowBytes + 2) * height + 8]
  let length = 0
  inflateInPieces(join(compressed), (piece) => {
    if ((length += piece.length) > most) throw new InputError('import.swells', { bytes: least })
  })
  if (length < least) throw new Error('there are fewer pixels than the header says')
  return decode(join(kept), { checkCrc: true })
}

/** Gives 0xRRGGBB. */
export function pixelReader({
  data,
  width,
  depth,
  channels,
  palette,
  transparency,
}: DecodedPng): (x: number, y: number) => number {
  const top = 2 ** depth - 1
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels
  const sample = (x: number, y: number, channel: number): number =>
    depth >= 8
      ? data[y * rowLength + x * channels + channel]
      : (data[y * rowLength + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & top
  const scale = (value: number): number => Math.round((value * 255) / top)
  return (x, y) => {
    if (palette && channels === 1) {
      const [red, green, blue, alpha = 255] = palette[sample(x, y, 0)] ?? [0, 0, 0]
      return alpha < 128 ? TRANSPARENT : (red << 16) | (green << 8) | blue
    }
    if (channels % 2 === 0 && scale(sample(x, y, channels - 1)) < 128) return TRANSPARENT
    if (transparency?.every((value, channel) => value === sample(x, y, channel))) return TRANSPARENT
    if (channels < 3) return scale(sample(x, y, 0)) * 0x010101
    return (scale(sample(x, y, 0)) << 16) | (scale(sample(x, y, 1)) << 8) | scale(sample(x, y, 2))
  }
}

const brightnessOf = (rgb: number): number =>
  Math.round(0.299 * (rgb >> 16) + 0.587 * ((rgb >> 8) & 255) + 0.114 * (rgb & 255))

export function readPng(reading: Reading, { pixelsPerCell }: ReadChoices): SourceContents {
  const { bytes, name } = reading.file
  const image = pngSize(bytes)
  if (!image) throw new InputError('import.damaged', { cause: 'no PNG header' })
  const step = pixelsPerCell ?? 1
  const size = { width: Math.ceil(image.width / step), height: Math.ceil(image.height / step) }
  const needed = Math.ceil(Math.max(image.width, image.height) / LIMITS.side)
  if (needed > step) throw new InputError('import.pngTooLarge', { ...image, limit: LIMITS.side, needed })
  checkSize(size)
  const pixelAt = pixelReader(decoding(() => decodeBounded(bytes, image)))

  const centre = (cell: number, side: number): number => Math.min(side - 1, cell * step + (step >> 1))
  const pixels = new Int32Array(size.width * size.height)
  const colors = new Set<number>()
  for (let y = 0, index = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, index++) {
      pixels[index] = pixelAt(centre(x, image.width), centre(y, image.height))
      if (colors.size <= MOST_COLORS && pixels[index] !== TRANSPARENT) colors.add(pixels[index])
    }
  }
  const isPhoto = colors.size > MOST_COLORS
  if (isPhoto) reading.note('warnings', 'import.manyColors', { limit: MOST_COLORS })

  const terrainColored = (color: string): string | undefined =>
    DEFAULT_TERRAINS.find((terrain) => terrain.color === color)?.id
  const table = new ValueTable((rgb) => {
    const color = `#${rgb.toString(16).padStart(6, '0')}`
    const amount = brightnessOf(rgb)
    return {
      key: color,
      name: color,
      color,
      amount,
      suggestion: terrainColored(color) ?? (amount < 128 ? 'wall' : 'stone'),
    }
  })
  const cells = reading.newCells(size)
  pixels.forEach((rgb, index) => {
    if (rgb !== TRANSPARENT) cells[index] = table.add(isPhoto ? brightnessOf(rgb) * 0x010101 : rgb)
  })
  const cell = { width: step, height: step }
  const suggestion = table.values.some(({ key }) => terrainColored(key)) ? 'terrain' : 'threshold'
  reading.addCells({ kind: 'colors', key: 'image', name: 'image', ...size, cell, cells, suggestion }, table)

  const whole = { x: 0, y: 0, ...image }
  reading.art.images.push({ path: name, mime: 'image/png', bytes })
  reading.art.sprites.push({ image: 0, ...whole })
  reading.art.layers.push({ kind: 'list', tiles: [{ sprite: 0, ...whole, flips: 0, degrees: 0, opacity: 1 }] })
  return reading.finish({ ...image, cell })
}
