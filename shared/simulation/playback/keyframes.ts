import { clamp } from '../../grid/cell'
import type { WorldState } from '../world/state'

export const KEYFRAME_TICKS = 20
/** Counted in NPCs, since that is what a keyframe's size grows with. */
const BUDGET = 24_000

export interface Keyframe {
  state: WorldState
  /** How many of the designer's inputs it includes. */
  inputs: number
}

/**
 * A bounded number of keyframes. Half are spread evenly over the run, ever more thinly. The other half are those made
 * last, so that scrubbing about one place is quick however long the run is.
 */
export class Keyframes {
  private spread: Keyframe[] = []
  private recent: Keyframe[] = []
  private spacing = KEYFRAME_TICKS

  constructor(private readonly first: Keyframe) {}

  get count(): number {
    return 1 + this.spread.length + this.recent.length
  }

  add(keyframe: Keyframe): void {
    const most = clamp(BUDGET / 2 / keyframe.state.npcs.length, 8, 256)
    if (keyframe.state.tick % this.spacing === 0) this.spread.push(keyframe)
    else this.recent.push(keyframe)
    while (this.recent.length > most) this.recent.shift()
    while (this.spread.length > most) {
      this.spacing *= 2
      this.spread = this.spread.filter(({ state }) => state.tick % this.spacing === 0)
    }
  }

  /** The latest that is not after the tick. */
  before(tick: number): Keyframe {
    return [...this.spread, ...this.recent].reduce(
      (best, keyframe) => (keyframe.state.tick <= tick && keyframe.state.tick > best.state.tick ? keyframe : best),
      this.first,
    )
  }

  discardAfter(tick: number): void {
    this.spread = this.spread.filter(({ state }) => state.tick <= tick)
    this.recent = this.recent.filter(({ state }) => state.tick <= tick)
  }
}
