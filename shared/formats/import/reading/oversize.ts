import { LIMITS } from '../../../model/limits'
import { InputError } from '../../../text/input-error'

/** A map that is too large is measured up to this many cells a side, so that it is still refused quickly. */
export const MOST_COUNTED = 16 * LIMITS.side

/** The complaint about a map of this width that is too large. Its height is the rows read, and those still to come. */
export function oversize(width: number, rowsRead: number, rowsToCome: Iterable<unknown>): InputError {
  let height = rowsRead
  for (const rows = rowsToCome[Symbol.iterator](); height < MOST_COUNTED && !rows.next().done;) height++
  const isCutShort = Math.max(width, height) >= MOST_COUNTED
  return new InputError(isCutShort ? 'limit.sideAtLeast' : 'limit.side', { width, height, limit: LIMITS.side })
}
