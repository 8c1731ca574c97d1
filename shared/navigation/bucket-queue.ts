/** More than one step can add to a priority: 14 × 255 for the step, and as much again for the estimate. */
const BUCKETS = 8192
const MASK = BUCKETS - 1
const WORDS = BUCKETS / 32

/** A queue of cells for whole priorities that never fall below the last one taken. */
export class BucketQueue {
  /** The priority of the cell that `pop` last gave. */
  priority = 0
  private readonly heads = new Int32Array(BUCKETS)
  /** A bit for each bucket that holds cells, so that long empty stretches are crossed 32 at a time. */
  private readonly occupied = new Int32Array(WORDS)
  /** Pairs of a cell and the next entry. Entry 0 stands for none. */
  private entries = new Int32Array(4096)
  private used = 2
  private free = 0
  private count = 0
  private cursor = 0
  /** Cells too far ahead for the ring, as only a dear link makes them. The nearest is last. */
  private readonly distant: { cell: number; priority: number }[] = []

  reset(priority: number): void {
    this.occupied.fill(0)
    this.distant.length = this.count = this.free = this.cursor = 0
    this.used = 2
    this.priority = priority
  }

  /** `ahead` is how far the cell's priority lies above `priority`, and is less than 8192. */
  push(cell: number, ahead: number): void {
    let entry = this.free
    if (entry !== 0) {
      this.free = this.entries[entry + 1]
    } else {
      if (this.used === this.entries.length) this.grow()
      entry = this.used
      this.used += 2
    }
    const bucket = (this.cursor + ahead) & MASK
    const bit = 1 << (bucket & 31)
    const word = this.occupied[bucket >> 5]
    this.entries[entry] = cell
    // The head of an empty bucket is left over from before, and is masked to none.
    this.entries[entry + 1] = this.heads[bucket] & -((word >>> (bucket & 31)) & 1)
    this.heads[bucket] = entry
    this.occupied[bucket >> 5] = word | bit
    this.count++
  }

  pushAtAnyDistance(cell: number, ahead: number): void {
    if (ahead < BUCKETS) return this.push(cell, ahead)
    const priority = this.priority + ahead
    const after = this.distant.findLastIndex((other) => other.priority >= priority)
    this.distant.splice(after + 1, 0, { cell, priority })
  }

  /** The cell with the lowest priority, or -1 when none is left. */
  pop(): number {
    if ((this.occupied[this.cursor >> 5] & (1 << (this.cursor & 31))) === 0 && !this.advance()) return -1
    const bucket = this.cursor
    const entry = this.heads[bucket]
    const next = this.entries[entry + 1]
    this.heads[bucket] = next
    if (next === 0) this.occupied[bucket >> 5] &= ~(1 << (bucket & 31))
    this.entries[entry + 1] = this.free
    this.free = entry
    this.count--
    return this.entries[entry]
  }

  private advance(): boolean {
    const { occupied, distant } = this
    if (this.count > 0) {
      let word = this.cursor >> 5
      let bits = occupied[word] & (-1 << (this.cursor & 31))
      while (bits === 0) {
        word = (word + 1) & (WORDS - 1)
        bits = occupied[word]
      }
      const bucket = (word << 5) | (31 - Math.clz32(bits & -bits))
      this.priority += (bucket - this.cursor) & MASK
      this.cursor = bucket
    } else if (distant.length > 0) {
      this.priority = distant[distant.length - 1].priority
    } else {
      return false
    }
    while (distant.length > 0 && distant[distant.length - 1].priority - this.priority < BUCKETS) {
      const { cell, priority } = distant[distant.length - 1]
      distant.length--
      this.push(cell, priority - this.priority)
    }
    return true
  }

  private grow(): void {
    const larger = new Int32Array(this.entries.length * 2)
    larger.set(this.entries)
    this.entries = larger
  }
}
