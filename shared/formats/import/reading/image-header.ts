import type { Size } from '../../../grid/cell'

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

const SIGNATURES: [start: string, mime: string][] = [
  ['\x89PNG', 'image/png'],
  ['\xff\xd8\xff', 'image/jpeg'],
  ['GIF8', 'image/gif'],
  ['RIFF', 'image/webp'],
  ['BM', 'image/bmp'],
]

/** Undefined for anything but an image that a browser draws. */
export function imageMime(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 4))
  return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1]
}

export function pngSize(bytes: Uint8Array): Size | undefined {
  if (imageMime(bytes) !== 'image/png' || bytes.length < 33) return undefined
  return { width: viewOf(bytes).getUint32(16), height: viewOf(bytes).getUint32(20) }
}
