import { levelTextPieces } from '@shared/model/file/write'
import { cloneLevel, type Level } from '@shared/model/level'
import { setImmediate } from 'node:timers/promises'

const SLICE_MS = 3

/** The level's text as it is now. The work is spread out, as input and routes pass through the same thread. */
export async function levelBytes(level: Level, heading = ''): Promise<Buffer> {
  const slices: Buffer[] = []
  let text = heading
  let deadline = performance.now() + SLICE_MS
  for (const piece of levelTextPieces(cloneLevel(level))) {
    text += piece
    if (performance.now() < deadline) continue
    slices.push(Buffer.from(text))
    text = ''
    await setImmediate()
    deadline = performance.now() + SLICE_MS
  }
  return Buffer.concat([...slices, Buffer.from(text)])
}
