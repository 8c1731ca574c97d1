import type { Point } from '../../grid/cell'
import type { Move, Moves } from './moves'
import type { Sneak } from './result'

type Tally = Map<number, { glances: number; tick: number }>

function countWatchers({ lookout }: Moves, place: Point, tally: Tally, since = 0): boolean {
  let isWatched = false
  lookout.spansAt(place, false, (npc, tick) => {
    if (tick < since) return
    isWatched = true
    const entry = tally.get(npc) ?? { glances: 0, tick }
    entry.glances++
    tally.set(npc, entry)
  })
  return isWatched
}

export function blockerAt({ lookout: { recording } }: Moves, npc: number, tick: number): Sneak['blockers'][number] {
  const { id, name, cell } = recording.npcs[npc]
  const at = npc * recording.length + tick
  const place = { x: Number.isNaN(recording.x[at]) ? cell[0] + 0.5 : recording.x[at], y: recording.y[at] }
  return { id, name: name || id, place }
}

/** Those who watch a way from a tick on: all of it, or only its first watched stretch. */
export function watchersAlong(
  moves: Moves,
  way: readonly Move[],
  stretch: 'first' | 'all',
  since = 0,
): Sneak['blockers'] {
  const tally: Tally = new Map()
  for (const move of way) {
    const places = [...moves.courseOf(move).trail.slice(1), moves.centre(move.to)]
    const isWatched = places.filter((place) => countWatchers(moves, place, tally, since)).length > 0
    if (stretch === 'first' && !isWatched && tally.size > 0) break
  }
  return [...tally].sort(([, a], [, b]) => b.glances - a.glances).map(([npc, { tick }]) => blockerAt(moves, npc, tick))
}

/** Those who see a cell between two ticks. */
export function watchersOf(moves: Moves, cell: number, first: number, last: number): Sneak['blockers'] {
  const { lookout } = moves
  const tally: Tally = new Map()
  countWatchers(moves, moves.centre(cell), tally, first)
  const found = [...tally].filter(([, { tick }]) => tick <= last).map(([npc, { tick }]) => blockerAt(moves, npc, tick))
  // The tally goes by when a glance begins, which may be before these ticks.
  const seen = found.length > 0 ? -1 : lookout.lastSeen(moves.centre(cell), false, Math.max(0, first), last)
  return seen < 0 ? found : [blockerAt(moves, lookout.watcherAt(moves.centre(cell), false, seen), seen)]
}
