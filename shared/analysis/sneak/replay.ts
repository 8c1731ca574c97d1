import { treeOf } from '../../behavior/flat-tree'
import { cellAt, centreOf, distance, EPSILON, type Point } from '../../grid/cell'
import type { Mark } from '../../simulation/frame'
import { covers } from '../../model/objects/area'
import { zoneNamed } from '../../model/tags'
import { Simulation } from '../../simulation/simulation'
import { Lookout } from '../watch/lookout'
import { Moves, type Deed, type TimedMove } from './moves'
import { arrivalOf, scenarioOf } from './route'
import { hasEffects } from '../../model/objects/zone'

/** Where a replay went wrong. `npc` is the index of the one who saw the player, or -1 if the player fell behind. */
export interface Slip {
  tick: number
  npc: number
}

const isDone = ({ type, id }: Deed, mark: Mark): boolean =>
  type === 'takeDown'
    ? mark.type === 'tookDown' && mark.npcId === id
    : mark.type === 'used' && mark.npcId === null && mark.subject?.id === id

/** Plays a route in the real simulation. Null when the player keeps to it, does its deeds, and is never so much as glimpsed. */
export function* replay(moves: Moves, start: number, route: readonly TimedMove[]): Generator<number, Slip | null> {
  const simulation = new Simulation(moves.lookout.recording.level, scenarioOf(moves, start, route))
  const last = arrivalOf(route)
  for (let index = 0, isDeedDone = false; ; simulation.step()) {
    const { tick, npcs, players } = simulation.state
    const npc = npcs.findIndex(({ senses, brain }) => senses.suspicionTicks > 0 || brain.hasCaught)
    if (npc >= 0) return { tick, npc }
    for (let move = route.at(index); move && move.departs <= tick; move = route.at(++index), isDeedDone = false) {
      const { deed } = move
      isDeedDone ||= !deed || simulation.marks.some((mark) => isDone(deed, mark))
      if (move.arrives > tick) break
      if (!isDeedDone || distance(players[0], moves.centre(move.to)) > EPSILON) return { tick, npc: -1 }
    }
    if (tick >= last) return null
    yield tick / last
  }
}

/**
 * A tree can react to a player who is merely near, or in a zone, and a zone can have effects. No recording shows these.
 * The moves keep clear of them all, but for zones with an `allowed` cell. Undefined where there are none.
 */
export function waryMoves({ scene, margin, delays }: Moves, allowed: readonly number[]): Moves | undefined {
  const { recording } = scene.lookout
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
  const zones = [...level.zones.values()]
    .filter((zone) => zoneIds.includes(zone.id) || (hasEffects(zone) && zone.setOffBy !== 'npcs'))
    .filter((zone) => !allowed.some((cell) => covers(zone, centreOf(cellAt(level, cell)))))
  if (zones.length === 0 && ranges.every((range) => range === 0)) return undefined
  const isBarred = (place: Point): boolean => zones.some((zone) => covers(zone, place))
  return new Moves({ ...scene, lookout: new Lookout(recording, ranges) }, margin, isBarred, delays)
}
