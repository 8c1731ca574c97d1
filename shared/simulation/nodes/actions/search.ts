import type { SoundNode } from '../../../behavior/flat-tree'
import { toTicks } from '../../../behavior/ticks'
import { cellIndex, cellOf, centreOf } from '../../../grid/cell'
import { message } from '../../../text/message'
import { gazeAt, sweepGaze } from '../../movement/gaze'
import { goTo, routerFor } from '../../movement/planning'
import { hasArrived } from '../../movement/trip'
import { clearView, huntOf, isGrowing, joinHunt, markChecked, nextLookup } from '../../places/hunt'
import { changeContact, forgetClues } from '../../senses/state'
import { isCamera, type Hunt, type NpcState } from '../../world/state'
import type { World } from '../../world/world'
import { placeFor, type Action } from '../leaf'
import { tell } from '../../senses/senses'

/** It takes stock of what it sees, and of where to go next, this often. */
const REVIEW_TICKS = 5
/** It keeps to a goal for this long even if the goal is cleared, so that it does not turn at every step. */
const RESOLVE_TICKS = 20
const [CAMERA_TICKS, SWEEP_TICKS, SWEEP_DEGREES] = [60, 60, 240]

interface Progress {
  beganAt: number
  chosenAt: number
  /** That of the search that it is in. */
  since: number
}

/** Whoever is hiding there is found. */
function lookInto(world: World, npc: NpcState, hunt: Hunt, propId: string): Hunt {
  const prop = world.level.props.get(propId)
  if (!prop) return hunt
  for (const { number, hiddenIn, x, y } of world.state.players) {
    if (hiddenIn !== propId) continue
    changeContact(npc.senses, number, { sawHide: true })
    tell(npc, number, { x, y }, world.state.tick)
  }
  world.mark('lookedInto', npc, prop)
  return markChecked(world, npc, hunt, prop)
}

/** False when nothing is left to look at. */
function review(world: World, npc: NpcState, node: SoundNode<'search'>, progress: Progress, joined: Hunt): boolean {
  const [{ tick }, { lookup, trip }] = [world.state, npc]
  const isThere = lookup !== null && trip?.owner === node.index && hasArrived(trip)
  let hunt = clearView(world, npc, joined)
  if (isThere && lookup.propId) hunt = lookInto(world, npc, hunt, lookup.propId)
  const isCleared = lookup?.propId === null && hunt.cleared.has(cellIndex(world.level, lookup.cell))
  if (lookup && !isThere && !(isCleared && tick - progress.chosenAt >= RESOLVE_TICKS)) return true
  npc.lookup = nextLookup(world, npc, routerFor(world, npc, node), hunt) ?? null
  progress.chosenAt = tick
  if (lookup && !npc.lookup) npc.steering.sweepAbout = npc.facing
  return npc.lookup !== null || isGrowing(world, hunt)
}

export const search: Action<'search', Progress> = {
  memory: { beganAt: 0, chosenAt: 0, since: 0 },
  tick(world, npc, node, progress, isStart) {
    const [{ tick }, { lastKnown }, place] = [world.state, npc.senses, placeFor(world, npc, node.params)]
    const origin = place === undefined ? lastKnown && cellOf(lastKnown) : place
    npc.lookup = isStart || !origin ? null : npc.lookup
    if (!origin) return 'failure'
    if (isStart) Object.assign(progress, { beganAt: tick, since: -1 })
    if (isStart) npc.steering.sweepAbout = npc.facing
    const ticks = isCamera(npc) ? Math.min(CAMERA_TICKS, toTicks(node.params.seconds)) : toTicks(node.params.seconds)
    let goesOn = tick - progress.beganAt < ticks
    if (isCamera(npc)) {
      gazeAt(npc, centreOf(origin))
    } else if (goesOn && (tick - progress.beganAt) % REVIEW_TICKS === 0) {
      const hunt = joinHunt(
        world,
        npc,
        origin,
        place ? (progress.since < 0 ? tick : progress.since) : (lastKnown?.tick ?? tick),
        tick - ticks,
      )
      if (hunt.since !== progress.since) Object.assign(progress, { beganAt: tick, since: hunt.since })
      if (progress.beganAt === tick) npc.lookup = null
      goesOn = review(world, npc, node, progress, hunt)
    }
    if (goesOn && npc.lookup) goTo(world, npc, node, npc.lookup.cell)
    else if (goesOn && !isCamera(npc)) sweepGaze(npc, SWEEP_DEGREES, (tick % SWEEP_TICKS) / SWEEP_TICKS)
    if (goesOn) return 'running'
    npc.lookup = null
    if (!place) forgetClues(npc.senses)
    world.mark('gaveUp', npc)
    return 'success'
  },
  halt: (_, npc) => void (npc.lookup = null),
  explain(world, npc) {
    const [{ lookup }, hunt] = [npc, huntOf(world, npc)]
    const prop = world.level.props.get(lookup?.propId ?? '')
    if (prop) return message('outcome.toHidingPlace', { prop: prop.name })
    if (!lookup || !hunt) return message('outcome.looking')
    return message('outcome.searching', {
      x: lookup.cell[0],
      y: lookup.cell[1],
      percent: Math.floor((100 * hunt.cleared.size) / hunt.region.size),
    })
  },
}
