import type { PlayerLane, PlayerSpan } from '../frame'
import type { PlayerState, WorldState } from '../world/state'

/** A game may change a gait on every tick. Past this many, a lane loses half of its spans. */
const MOST_SPANS = 2048

const doingOf = ({ health, hiddenIn, gait }: PlayerState): PlayerSpan['doing'] =>
  health <= 0 ? 'down' : hiddenIn ? 'hidden' : gait

/** When each player was in a run, and how they went. */
export class PlayerLanes {
  private readonly spansOf = new Map<number, PlayerSpan[]>()

  record({ tick, players, absent }: WorldState): void {
    for (const player of players) this.add(player.number, { from: tick, doing: doingOf(player) })
    for (const { number } of absent) this.add(number, { from: tick, doing: null })
  }

  discardAfter(tick: number): void {
    for (const spans of this.spansOf.values()) spans.length = spans.findLastIndex(({ from }) => from <= tick) + 1
  }

  lanes(): PlayerLane[] {
    return Array.from(this.spansOf, ([number, spans]) => ({ number, spans: [...spans] }))
      .filter(({ spans }) => spans.length > 0)
      .sort((a, b) => a.number - b.number)
  }

  private add(number: number, span: PlayerSpan): void {
    const spans = this.spansOf.get(number) ?? []
    if (spans.at(-1)?.doing === span.doing) return
    const kept = spans.length < MOST_SPANS ? spans : spans.filter((_, index) => index % 4 < 2)
    this.spansOf.set(number, [...kept.filter(({ from }) => from < span.from), span])
  }
}
