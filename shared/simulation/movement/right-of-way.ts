import { clamp, distance, type Point } from '../../grid/cell'
import { compareClaims, compareUrgency, type Claim } from './claim'
import { areWalledOff, type Mover } from './mover'
import type { NpcState } from '../world/state'
import { isStill, STILL } from './state'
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
/** How many NPCs in a row make way for one claim. */
const MOST_HANDED_ON = 7

export function unit(x: number, y: number): Readonly<Point> {
  const length = Math.sqrt(x * x + y * y)
  return length > 1e-6 ? { x: x / length, y: y / length } : STILL
}

/** How a mover gives way on this tick. */
export interface Yielding {
  urgency: Claim | null
  /** Its own claim, or a better one if it is in a convoy. */
  claim: Claim | null
  /** The step with which it makes way; null when it goes on as it wanted. */
  step: Point | null
  /** The one whom it makes way for. */
  to: NpcState | null
}

export const NO_YIELDING: Readonly<Yielding> = { urgency: null, step: null, to: null, claim: null }

/** The direction in which a claimant's path runs where it passes nearest to a place. */
function flowAt(claimant: NpcState, place: Point): Readonly<Point> {
  const points = remainingPoints(claimant)
  let [flow, nearest] = [claimant.crowd.heading, Infinity]
  for (let index = 1; index < Math.min(points.length, FLOW_POINTS); index++) {
    const [from, to] = [points[index - 1], points[index]]
    const direction = unit(to.x - from.x, to.y - from.y)
    const along = clamp((place.x - from.x) * direction.x + (place.y - from.y) * direction.y, 0, distance(from, to))
    const gap = distance(place, { x: from.x + along * direction.x, y: from.y + along * direction.y })
    // At a bend the stretch after it counts, or one who is pushed along would be pushed into the corner.
    if (gap < nearest + 0.15 && !isStill(direction)) [flow, nearest] = [direction, Math.min(gap, nearest)]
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
export function yieldingOf(mover: Mover, npcs: NpcState[]): Yielding {
  const { npc, wanted, stride } = mover
  const own = npc.crowd.claim
  const yielding: Yielding = { urgency: own, step: null, to: null, claim: own }
  for (const neighbour of mover.neighbours) {
    const other = neighbour.npc
    const { urgency: held, heading } = other.crowd
    if (!held || held.handedOn === MOST_HANDED_ON || compareClaims(held, own) >= 0 || isStill(heading)) continue
    const urgency = { since: held.since, npcIndex: held.npcIndex, handedOn: held.handedOn + 1 }
    if (compareUrgency(urgency, yielding.urgency) >= 0) continue
    const claimant = npcs.at(held.npcIndex)
    if (!claimant || compareClaims(claimant.crowd.claim, held) !== 0 || areWalledOff(mover, neighbour)) continue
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
      const next = { since: held.since + 1, npcIndex: mover.index, handedOn: 0 }
      if (compareClaims(next, yielding.claim) < 0) yielding.claim = next
    }
    if (ahead < -LANE_MARGIN) continue
    const isAbreast = ahead < reach / 2
    yielding.urgency = urgency
    yielding.to = other
    if (goesTheSameWay && !isAbreast) yielding.step = null
    else if (goesTheSameWay && Math.abs(aside) > reach + LANE_MARGIN) yielding.step = STILL
    else yielding.step = stepAside(mover, flow, isAbreast && goesTheSameWay ? -1 : 1, aside < 0 ? -1 : 1)
  }
  return yielding
}

/** Takes, keeps or gives up the mover's claim, once it has moved. */
export function reviewClaim({ npc, index, wanted }: Mover, yielding: Yielding, isHeld: boolean, tick: number): void {
  const { crowd } = npc
  const isImpatient = isHeld && !yielding.step && crowd.heldTicks % PATIENCE_TICKS === 0
  if (isHeld || compareClaims(yielding.claim, crowd.claim) < 0) crowd.claimEndsAt = tick + CLAIM_TICKS
  crowd.claim = yielding.claim
  if (yielding.to && yielding.step) yielding.to.crowd.claimEndsAt = tick + CLAIM_TICKS
  if (isStill(wanted) || tick > crowd.claimEndsAt) crowd.claim = null
  else if (isImpatient || (!crowd.claim && crowd.heldTicks >= CLAIM_AFTER_TICKS)) {
    crowd.claim = { since: tick, npcIndex: index, handedOn: 0 }
  }
  crowd.urgency = yielding.to ? yielding.urgency : crowd.claim
}
