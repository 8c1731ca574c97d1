import type { Mark, Span, Timeline } from '../frame'
import type { WorldState } from '../world/state'
import { ownActionOf } from '../brain/state'
import { PlayerLanes } from './player-lanes'

const MOST_SPANS = 200_000
const MOST_SPANS_IN_LANE = 2048
const MOST_MARKS = 8192

const isAlike = (a: Span, b: Span | undefined): boolean => a.state === b?.state && a.ownId === b.ownId

/** Merges the shorter half of the spans into those before them. The first and the last stay. */
function coarsen(spans: Span[]): Span[] {
  const lengthOf = (index: number): number => spans[index + 1].from - spans[index].from
  const inner = [...spans.keys()].slice(1, -1).sort((a, b) => lengthOf(a) - lengthOf(b) || a - b)
  const dropped = new Set(inner.slice(0, inner.length / 2))
  return spans.filter((_, index) => !dropped.has(index)).filter((span, index, kept) => !isAlike(span, kept[index - 1]))
}

/** The lanes and marks of a run. Past a fixed size it loses detail, so that its memory is bounded. */
export class TimelineLog {
  lastTick = 0
  readonly players = new PlayerLanes()
  private readonly lanes = new Map<string, Span[]>()
  private marks: Mark[] = []

  record(state: WorldState, marks: readonly Mark[]): void {
    const { tick, npcs } = state
    this.players.record(state)
    this.lastTick = tick
    const most = Math.min(MOST_SPANS_IN_LANE, MOST_SPANS / npcs.length)
    for (const { authored, brain } of npcs) {
      const spans = this.lanes.get(authored.id) ?? []
      const span = { from: tick, state: brain.state, ownId: ownActionOf(brain)?.id }
      if (isAlike(span, spans.at(-1))) continue
      spans.push(span)
      this.lanes.set(authored.id, spans.length > most ? coarsen(spans) : spans)
    }
    for (const mark of marks) {
      // A brush stroke is many edits, and one mark.
      const last = mark.type === 'edit' ? this.marks.findLast(({ type }) => type === 'edit') : undefined
      if (!last || tick - last.tick > 10) this.marks.push(mark)
    }
    if (this.marks.length > MOST_MARKS)
      this.marks = this.marks.filter((_, index) => index > MOST_MARKS / 2 || index % 2)
  }

  discardAfter(tick: number): void {
    if (tick === this.lastTick) return
    this.lastTick = tick
    this.marks = this.marks.filter((mark) => mark.tick <= tick)
    this.players.discardAfter(tick)
    for (const spans of this.lanes.values()) spans.length = spans.findLastIndex((span) => span.from <= tick) + 1
  }

  timeline(npcIds: string[]): Timeline {
    const lanes = npcIds.map((npcId) => ({ npcId, spans: [...(this.lanes.get(npcId) ?? [])] }))
    return { lastTick: this.lastTick, lanes, marks: [...this.marks] }
  }
}
