import { cloneLevel, type Grids, type Level } from '../model/level'

/** For moving the cells to another thread, after which they are gone from this one. */
export const buffersOf = ({ grids }: Grids): ArrayBuffer[] =>
  [...grids.values()].flatMap(({ buffer }) => (buffer instanceof ArrayBuffer ? [buffer] : []))

/** A copy to post, and the buffers to move with it. Left to the message, the cells would be copied several times. */
export function movable<T extends { level: Level }>(holder: T): [copy: T, moved: ArrayBuffer[]] {
  const level = cloneLevel(holder.level)
  return [{ ...holder, level }, buffersOf(level)]
}
