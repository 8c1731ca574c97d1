import { clamp } from '../../grid/cell'
import type { WorldState } from '../world/state'

export const SNAPSHOT_TICKS = 20
/** Counted in NPCs, since that is what a snapshot's size grows with. */
const BUDGET = 24_000

export interface Snapshot {
  state: WorldState
  /** How many of the designer's inputs it includes. */
  inputs: number
}

/**
 * A bounded number of snapshots. Half are spread evenly over the run, ever more thinly. The other half are those made
 * last, so that scrubbing about one place is quick however long the run is.
 */
export class Snapshots {
  private spread: Snapshot[] = []
  private recent: Snapshot[] = []
  private spacing = SNAPSHOT_TICKS

  constructor(private readonly first: Snapshot) {}

  get count(): number {
    return 1 + this.spread.length + this.recent.length
  }

  add(snapshot: Snapshot): void {
    const most = clamp(BUDGET / 2 / snapshot.state.npcs.length, 8, 256)
    if (snapshot.state.tick % this.spacing === 0) this.spread.push(snapshot)
    else this.recent.push(snapshot)
    while (this.recent.length > most) this.recent.shift()
    while (this.spread.length > most) {
      this.spacing *= 2
      this.spread = this.spread.filter(({ state }) => state.tick % this.spacing === 0)
    }
  }

  /** The latest that is not after the tick. */
  before(tick: number): Snapshot {
    return [...this.spread, ...this.recent].reduce(
      (best, snapshot) => (snapshot.state.tick <= tick && snapshot.state.tick > best.state.tick ? snapshot : best),
      this.first,
    )
  }

  discardAfter(tick: number): void {
    this.spread = this.spread.filter(({ state }) => state.tick <= tick)
    this.recent = this.recent.filter(({ state }) => state.tick <= tick)
  }
}
