const FIRST_MS = 100
const LONGEST_MS = 10_000

/** How long to wait before starting again what has died. What dies again at once is tried less and less often. */
export class Backoff {
  private delayMs = FIRST_MS
  private lastStart = -Infinity

  next(): number {
    const hasLasted = Date.now() - this.lastStart > LONGEST_MS
    this.delayMs = hasLasted ? FIRST_MS : Math.min(2 * this.delayMs, LONGEST_MS)
    this.lastStart = Date.now() + this.delayMs
    return this.delayMs
  }
}
