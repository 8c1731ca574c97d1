import type { Point } from '../grid/cell'
import { LIMITS } from '../level/limits'
import { areWalledOff, type Mover } from './mover'
import { STILL, type NpcState } from './state'

// ORCA alone jams in a doorway, because each waits for the other. So one who is held up claims the right of way, the
// oldest claim goes first, and those in its lane back out of it, passing its urgency on to whoever is behind them.

const CLAIM_AFTER_TICKS = 6
const CLAIM_TICKS = 20
/** A claim that has won no headway for this long goes to the back of the queue: the other may be in a dead end. */
const PATIENCE_TICKS = 50
const LANE_CELLS = 1.8
const LANE_MARGIN = 0.12
/** What passing an urgency on adds to it. A power of two, so that the sums are exact. */
const HANDING_ON = 1 / 8

export function unit(x: number, y: number): Readonly<Point> {
  const length = Math.sqrt(x * x + y * y)
  return length > 1e-6 ? { x: x / length, y: y / length } : STILL
}

export interface Courtesy {
  urgency: number
  /** The step with which it makes way; null when it goes on as it wanted. */
  step: Point | null
  /** The one whom it makes way for. */
  to: NpcState | null
}

/** What a mover owes to the most urgent neighbour in whose way it stands. */
export function courtesyOf(mover: Mover): Courtesy {
  const { npc, wanted, stride } = mover
  const courtesy: Courtesy = { urgency: npc.claim, step: null, to: null }
  for (const neighbour of mover.neighbours) {
    const other = neighbour.npc
    const { heading } = other
    const urgency = other.urgency + HANDING_ON
    const isSpent = Math.floor(urgency) > Math.floor(other.urgency)
    if (Math.floor(urgency) >= npc.claim || urgency >= courtesy.urgency || isSpent || heading === STILL) continue
    const dx = npc.x - other.x
    const dy = npc.y - other.y
    const ahead = dx * heading.x + dy * heading.y
    const aside = dy * heading.x - dx * heading.y
    const reach = mover.radius + neighbour.radius
    const lane = other.urgency === other.claim ? LANE_CELLS : reach + 2 * LANE_MARGIN
    if (ahead < -LANE_MARGIN || ahead > lane || Math.abs(aside) > reach + 2 * LANE_MARGIN) continue
    if (areWalledOff(mover, neighbour)) continue
    const goesTheSameWay = wanted.x * heading.x + wanted.y * heading.y > 0.5 * stride
    courtesy.urgency = urgency
    courtesy.to = other
    if (goesTheSameWay && ahead > reach / 2) {
      courtesy.step = null
    } else if (Math.abs(aside) > reach + LANE_MARGIN) {
      courtesy.step = STILL
    } else {
      // Out of the lane and, since a wall may be in the way of that, also along it: back for one who is abreast.
      const side = aside < 0 ? -1 : 1
      const along = ahead > reach / 2 ? 1 : -1
      const away = unit(along * heading.x - side * heading.y, along * heading.y + side * heading.x)
      courtesy.step = { x: away.x * stride, y: away.y * stride }
    }
  }
  return courtesy
}

/** Takes, keeps or gives up the mover's claim, once it has moved. */
export function reviewClaim({ npc, index, wanted }: Mover, courtesy: Courtesy, isHeld: boolean, tick: number): void {
  const isImpatient = isHeld && !courtesy.step && npc.heldTicks % PATIENCE_TICKS === 0
  if (isHeld) npc.claimEndsAt = tick + CLAIM_TICKS
  if (courtesy.to && courtesy.step) courtesy.to.claimEndsAt = tick + CLAIM_TICKS
  if (wanted === STILL || tick > npc.claimEndsAt) npc.claim = Infinity
  else if (isImpatient || (npc.claim === Infinity && npc.heldTicks >= CLAIM_AFTER_TICKS)) {
    npc.claim = tick * LIMITS.objects + index
  }
  npc.urgency = courtesy.to ? courtesy.urgency : npc.claim
}
