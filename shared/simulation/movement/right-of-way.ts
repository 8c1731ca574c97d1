import { clamp, distance, type Point } from '../../grid/cell'
import { LIMITS } from '../../model/limits'
import { areWalledOff, type Mover } from './mover'
import { STILL, type NpcState } from '../world/state'
import { remainingPoints } from './trip'

// ORCA alone jams in a doorway, because each waits for the other. So one who is held up claims the right of way, the
// oldest claim goes first, and those in its lane back out of it, passing its urgency on to whoever is behind them.

const CLAIM_AFTER_TICKS = 6
const CLAIM_TICKS = 60
/** A claim that has won no headway for this long goes to the back of the queue: the other may be in a dead end. */
const PATIENCE_TICKS = 80
const LANE_CELLS = 1.8
const FLOW_POINTS = 8
const LANE_MARGIN = 0.12
/** What passing an urgency on adds to it. A power of two, so that the sums are exact. */
const HANDING_ON = 1 / 8

export function unit(x: number, y: number): Readonly<Point> {
  const length = Math.sqrt(x * x + y * y)
  return length > 1e-6 ? { x: x / length, y: y / length } : STILL
}

export interface Courtesy {
  urgency: number
  /** Its own claim, or a better one if it is in a convoy. */
  claim: number
  /** The step with which it makes way; null when it goes on as it wanted. */
  step: Point | null
  /** The one whom it makes way for. */
  to: NpcState | null
}

/** The direction in which a claimant's path runs where it passes nearest to a place. */
function flowAt(claimant: NpcState, place: Point): Readonly<Point> {
  const points = remainingPoints(claimant)
  let [flow, nearest] = [claimant.heading, Infinity]
  for (let index = 1; index < Math.min(points.length, FLOW_POINTS); index++) {
    const [from, to] = [points[index - 1], points[index]]
    const direction = unit(to.x - from.x, to.y - from.y)
    const along = clamp((place.x - from.x) * direction.x + (place.y - from.y) * direction.y, 0, distance(from, to))
    const gap = distance(place, { x: from.x + along * direction.x, y: from.y + along * direction.y })
    // At a bend the stretch after it counts, or one who is pushed along would be pushed into the corner.
    if (gap < nearest + 0.15 && direction !== STILL) [flow, nearest] = [direction, Math.min(gap, nearest)]
  }
  return flow
}

/** Along the flow, or back against it for one who is abreast; and out of the lane where there is room to. */
function stepAside({ npc, grid, stride }: Mover, flow: Point, along: number, side: number): Point {
  const hasRoom = (to: number): boolean => grid.isOpen(Math.floor(npc.x - to * flow.y), Math.floor(npc.y + to * flow.x))
  const out = hasRoom(side * 0.6) ? side : 0
  const away = unit(along * flow.x - out * flow.y, along * flow.y + out * flow.x)
  return { x: away.x * stride, y: away.y * stride }
}

/** What a mover owes to the most urgent neighbour in whose way it stands. */
export function courtesyOf(mover: Mover, npcs: NpcState[]): Courtesy {
  const { npc, wanted, stride } = mover
  const courtesy: Courtesy = { urgency: npc.claim, step: null, to: null, claim: npc.claim }
  for (const neighbour of mover.neighbours) {
    const other = neighbour.npc
    if (other.urgency === Infinity) continue
    const { heading } = other
    const claim = Math.floor(other.urgency)
    const urgency = other.urgency + HANDING_ON
    if (claim >= npc.claim || urgency >= courtesy.urgency || urgency >= claim + 1 || heading === STILL) continue
    const claimant = npcs[claim % LIMITS.objects]
    if (claimant?.claim !== claim || areWalledOff(mover, neighbour)) continue
    const dx = npc.x - other.x
    const dy = npc.y - other.y
    const ahead = dx * heading.x + dy * heading.y
    const aside = dy * heading.x - dx * heading.y
    const reach = mover.radius + neighbour.radius
    const lane = other === claimant ? LANE_CELLS : reach + 3 * LANE_MARGIN
    if (Math.abs(ahead) > lane || Math.abs(aside) > reach + 2 * LANE_MARGIN) continue
    const flow = flowAt(claimant, npc)
    const goesTheSameWay = wanted.x * flow.x + wanted.y * flow.y > 0.3 * stride
    if (goesTheSameWay && other === claimant) {
      // It joins the convoy, next in rank, so that a passage is not handed over with it halfway through.
      const rank = claim - (claim % LIMITS.objects) + LIMITS.objects + mover.index
      courtesy.claim = Math.min(courtesy.claim, rank)
    }
    if (ahead < -LANE_MARGIN) continue
    const isAbreast = ahead < reach / 2
    courtesy.urgency = urgency
    courtesy.to = other
    if (goesTheSameWay && !isAbreast) courtesy.step = null
    else if (goesTheSameWay && Math.abs(aside) > reach + LANE_MARGIN) courtesy.step = STILL
    else courtesy.step = stepAside(mover, flow, isAbreast && goesTheSameWay ? -1 : 1, aside < 0 ? -1 : 1)
  }
  return courtesy
}

/** Takes, keeps or gives up the mover's claim, once it has moved. */
export function reviewClaim({ npc, index, wanted }: Mover, courtesy: Courtesy, isHeld: boolean, tick: number): void {
  const isImpatient = isHeld && !courtesy.step && npc.heldTicks % PATIENCE_TICKS === 0
  if (isHeld || courtesy.claim < npc.claim) npc.claimEndsAt = tick + CLAIM_TICKS
  npc.claim = courtesy.claim
  if (courtesy.to && courtesy.step) courtesy.to.claimEndsAt = tick + CLAIM_TICKS
  if (wanted === STILL || tick > npc.claimEndsAt) npc.claim = Infinity
  else if (isImpatient || (npc.claim === Infinity && npc.heldTicks >= CLAIM_AFTER_TICKS)) {
    npc.claim = tick * LIMITS.objects + index
  }
  npc.urgency = courtesy.to ? courtesy.urgency : npc.claim
}
