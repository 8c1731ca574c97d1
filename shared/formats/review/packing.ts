// JSON with the maps and typed arrays of a structured clone, gzipped and in base64. No name in it can pass for markup.

import { fromBase64, toBase64 } from '../base64'

const ARRAYS = { Uint8Array, Uint16Array, Uint32Array, Int16Array, Int32Array, Float32Array, Float64Array }
/** Marks a value that JSON has no form for. */
const TAG = '\u0000'

/** It reads `this[key]`, because a Node buffer has turned itself into JSON before it gets here. */
function tagged(this: Record<string, unknown>, key: string, plain: unknown): unknown {
  const value = this[key]
  if (value instanceof Map) return { [TAG]: 'Map', data: [...value] }
  if (typeof value === 'number' && !Number.isFinite(value)) return { [TAG]: 'Number', data: String(value) }
  if (!ArrayBuffer.isView(value)) return plain
  const [type] = Object.entries(ARRAYS).find(([, each]) => value instanceof each) ?? []
  return { [TAG]: type, data: toBase64(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)) }
}

function untagged(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !(TAG in value && 'data' in value)) return value
  const { [TAG]: type, data } = value
  if (type === 'Map') return new Map(data as [unknown, unknown][])
  if (type === 'Number') return Number(data)
  return new ARRAYS[type as keyof typeof ARRAYS](fromBase64(String(data)).buffer)
}

const through = (part: BlobPart, stream: CompressionStream | DecompressionStream): Response =>
  new Response(new Blob([part]).stream().pipeThrough(stream))

export async function pack(value: unknown): Promise<string> {
  const zipped = await through(JSON.stringify(value, tagged), new CompressionStream('gzip')).arrayBuffer()
  return toBase64(new Uint8Array(zipped))
}

export const unpack = async <Value>(packed: string): Promise<Value> =>
  JSON.parse(await through(fromBase64(packed), new DecompressionStream('gzip')).text(), untagged)
