import { Decompress as Inflate } from 'fflate'
import { Decompress as Unzstd } from 'fzstd'
import { InputError } from '../../../text/input-error'
import { fromBase64 } from '../../base64'
import { viewOf } from './image-header'

/** Deflate can swell about a thousandfold, so a slice of this size yields 4 MB at most. */
const SLICE = 4096
const ZSTD_MAGIC = 0xfd2fb528
/** The decoder moves its whole window after each block, which this bounds. */
const MOST_ZSTD_WORK = 2 ** 33

type Sink = (piece: Uint8Array) => void

/** Takes zlib or gzip, and hands over the result in pieces, so that the sink can stop it by throwing. */
export function inflateInPieces(bytes: Uint8Array, sink: Sink): void {
  const stream = new Inflate((piece) => sink(piece))
  for (let at = 0; at < bytes.length; at += SLICE)
    stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length)
}

/** The decoder takes whatever memory a frame's header asks for, so it is given one frame with a header of ours. */
function unzstdInPieces(bytes: Uint8Array, size: number, sink: Sink): void {
  if (viewOf(bytes).getUint32(0, true) !== ZSTD_MAGIC) throw new Error('not zstd')
  const flags = bytes[4]
  const isOneSegment = (flags >> 5) & 1
  const start = 6 - isOneSegment + [0, 1, 2, 4][flags & 3] + [isOneSegment, 2, 4, 8][flags >> 6]
  const windowSize = size + 1024
  let end = start
  for (let isLast = false, work = 0; !isLast; work += windowSize) {
    if (end + 3 > bytes.length || work > MOST_ZSTD_WORK) throw new Error('damaged zstd frame')
    const block = bytes[end] | (bytes[end + 1] << 8) | (bytes[end + 2] << 16)
    isLast = (block & 1) === 1
    end += 3 + (((block >> 1) & 3) === 1 ? 1 : block >> 3)
  }
  if (end > bytes.length) throw new Error('cut short')
  const frame = new Uint8Array(9 + end - start)
  viewOf(frame).setUint32(0, ZSTD_MAGIC, true)
  frame[4] = 0b1010_0000
  viewOf(frame).setUint32(5, windowSize, true)
  frame.set(bytes.subarray(start, end), 9)
  new Unzstd(sink).push(frame, true)
}

/** Runs a decoder from a library, and turns whatever it throws into a message. */
export function decoding<T>(decode: () => T): T {
  try {
    return decode()
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError('import.damaged', { cause: error instanceof Error ? error.message : String(error) })
  }
}

/** The size is known beforehand, so data that swells beyond it is refused before it takes the memory. */
export function decompress(bytes: Uint8Array, method: 'zlib' | 'gzip' | 'zstd', size: number): Uint8Array {
  const result = new Uint8Array(size)
  let length = 0
  const sink: Sink = (piece) => {
    if (length + piece.length > size) throw new InputError('import.swells', { bytes: size })
    result.set(piece, length)
    length += piece.length
  }
  decoding(() => (method === 'zstd' ? unzstdInPieces(bytes, size, sink) : inflateInPieces(bytes, sink)))
  return result.subarray(0, length)
}

export const decodeBase64 = (text: string): Uint8Array => decoding(() => fromBase64(text))
