import { toTicks } from '../../../behavior/ticks'
import { distance, EPSILON } from '../../../grid/cell'
import { message } from '../../../text/message'
import { gazeAt } from '../../movement/gaze'
import { stepTo } from '../../movement/planning'
import { firingCell } from '../../places/measures'
import { targetOf } from '../../senses/senses'
import { hurt } from '../../world/health'
import { isInCover } from '../../world/state'
import type { Action } from '../leaf'
import { hasLineOfSight } from '../../../perception/sight'

/** How long it may take to turn, or to lean out of cover, and find its target. */
const AIMING_TICKS = 40

const PHASES = ['aiming', 'windingUp', 'pausing'] as const
const [AIMING, WINDING_UP, PAUSING] = PHASES.keys()

/** From a cover point with no line of sight, it steps out for the wind-up and back for the pause. */
export const attack: Action<'attack', { phase: number; endsAt: number }> = {
  memory: { phase: AIMING, endsAt: 0 },
  tick(world, npc, { index, params }, memory, isStart) {
    const [{ tick }, { senses }, player] = [world.state, npc, targetOf(world, npc)]
    const cover = isInCover(npc) ? world.level.coverPoints.get(npc.refuge?.coverId ?? '') : undefined
    const enter = (phase: number, ticks: number): void => void Object.assign(memory, { phase, endsAt: tick + ticks })
    const { lastKnown } = senses
    const mayFindShot =
      lastKnown &&
      distance(npc, lastKnown) <= params.range + 1 &&
      (npc.refuge?.reached || hasLineOfSight(world.sight, npc, lastKnown))
    if (isStart) enter(AIMING, mayFindShot ? AIMING_TICKS : 0)
    if (lastKnown) gazeAt(npc, lastKnown)
    const hasShot = player !== null && senses.seesPlayer && distance(npc, player) <= params.range + EPSILON
    if (memory.phase === AIMING && hasShot) enter(WINDING_UP, toTicks(params.windUp))
    if (memory.phase === AIMING && (!lastKnown || tick >= memory.endsAt)) {
      if (lastKnown && npc.refuge?.reached) npc.brain.noShotFor = lastKnown.tick
      return 'failure'
    }
    if (memory.phase === WINDING_UP && tick >= memory.endsAt) {
      world.mark(hasShot ? 'hit' : 'missed', npc, undefined, player ?? undefined)
      if (hasShot) hurt(world, player, params.damage)
      enter(PAUSING, toTicks(params.pause))
    }
    if (cover) {
      const out = memory.phase !== PAUSING && lastKnown && firingCell(world, npc, cover, lastKnown)
      stepTo(world, npc, index, out || cover.cell)
    }
    return memory.phase === PAUSING && tick >= memory.endsAt ? 'success' : 'running'
  },
  explain: (_world, _npc, _node, { phase }) => message(`outcome.${PHASES[phase]}`),
}
