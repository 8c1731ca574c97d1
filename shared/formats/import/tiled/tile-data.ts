import { InputError } from '../../../text/input-error'
import { decodeBase64, decompress } from '../reading/decompress'
import { viewOf } from '../reading/image-header'
import type { TiledChunk, TiledLayer } from './schema'

/** The four high bits are flips and, on hexagonal maps, a rotation. */
export const tileOf = (gid: number): number => gid & 0x0fffffff
export const flipsOf = (gid: number): number => gid >>> 29

function* fieldsOf(text: string): Generator<string> {
  for (const [field] of text.matchAll(/[^,\s]+/g)) yield field
}

/** The tiles of a layer or of one chunk of it, row by row, with their flips. */
export function decodeTiles({ encoding, compression }: TiledLayer, { data, width, height }: TiledChunk): Uint32Array {
  const gids = new Uint32Array(width * height)
  const wrongCount = (count: number): InputError => new InputError('import.cellCount', { count, width, height })
  if (typeof data === 'string' && encoding === 'base64') {
    const bytes = compression ? decompress(decodeBase64(data), compression, gids.byteLength) : decodeBase64(data)
    if (bytes.length !== gids.byteLength) throw wrongCount(Math.floor(bytes.length / 4))
    const view = viewOf(bytes)
    return gids.map((_, index) => view.getUint32(4 * index, true))
  }
  let count = 0
  for (const entry of typeof data === 'string' ? fieldsOf(data) : data) {
    const gid = typeof entry === 'string' || typeof entry === 'number' ? Number(entry) : NaN
    if (gid !== gid >>> 0) {
      const text = JSON.stringify(entry).slice(0, 40)
      throw new InputError('import.badTile', { x: count % width, y: Math.floor(count / width), text })
    }
    gids[count++] = gid
  }
  if (count !== gids.length) throw wrongCount(count)
  return gids
}
