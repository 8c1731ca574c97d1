import { treeOf } from '../../behavior/flat-tree'
import { distance, EPSILON, type Point } from '../../grid/cell'
import type { Level } from '../../model/level'
import type { Scenario } from '../../model/schema'
import { covers } from '../../model/objects/area'
import { zoneNamed } from '../../model/tags'
import { Simulation } from '../../simulation/simulation'
import { Lookout } from '../watch/lookout'
import { Moves, type TimedMove } from './moves'
import { arrivalOf } from './route'
import { hasEffects } from '../../model/objects/zone'

/** Where a replay went wrong. `npc` is the index of the one who saw the player, or -1 if the player fell behind. */
export interface Slip {
  tick: number
  npc: number
}

/** Plays a route in the real simulation. Null when the player keeps to it and nobody gets so much as a glimpse. */
export function* replay(
  moves: Moves,
  level: Level,
  scenario: Scenario,
  route: readonly TimedMove[],
): Generator<number, Slip | null> {
  const simulation = new Simulation(level, scenario)
  const due = new Map(route.map(({ arrives, to }) => [arrives, moves.centre(to)]))
  const last = arrivalOf(route)
  for (; ; simulation.step()) {
    const {
      tick,
      npcs,
      players: [player],
    } = simulation.state
    const npc = npcs.findIndex(({ senses, brain }) => senses.suspicionTicks > 0 || brain.hasCaught)
    const place = due.get(tick)
    if (npc >= 0 || (player && place && distance(player, place) > EPSILON)) return { tick, npc }
    if (tick >= last) return null
    yield tick / last
  }
}

/**
 * A tree can react to a player who is merely near, or in a zone, and a zone can have effects. No recording shows these.
 * The moves keep clear of them all. Undefined where there are none.
 */
export function waryMoves({ lookout: { recording }, ground, margin, horizon }: Moves): Moves | undefined {
  const { level, npcs } = recording
  const nodes = npcs.map((npc) => treeOf(level, npc).filter((node) => node.role === 'condition'))
  const ranges = nodes.map((tree) =>
    tree.reduce((most, { type, params }) => (type === 'distanceToPlayer' ? Math.max(most, params.cells) : most), 0),
  )
  const zoneIds = nodes
    .flat()
    .flatMap(({ type, params }) =>
      type === 'inZone' && params.who === 'player' ? [zoneNamed(level, params.zone)?.id] : [],
    )
  const zones = [...level.zones.values()].filter(
    (zone) => zoneIds.includes(zone.id) || (hasEffects(zone) && zone.setOffBy !== 'npcs'),
  )
  if (zones.length === 0 && ranges.every((range) => range === 0)) return undefined
  const isBarred = (place: Point): boolean => zones.some((zone) => covers(zone, place))
  return new Moves(new Lookout(recording, ranges), ground, margin, horizon, isBarred)
}
