import type { Cell, Point } from '../../grid/cell'
import type { Path } from '../../navigation/route'
import type { Pose } from '../../perception/sight'
import type { Claim } from './claim'
import type { Equipped } from '../../navigation/traveller'
import { TICKS_PER_SECOND } from '../../behavior/ticks'

export const STILL: Readonly<Point> = { x: 0, y: 0 }
export const isStill = (step: Point): boolean => step.x === 0 && step.y === 0

/** In place, as new points on every tick would scatter a crowd all over memory. */
export function setPoint(point: Point, x: number, y: number): void {
  point.x = x
  point.y = y
}

/** A path that is being walked. */
export interface Trip {
  /** The index of the tree node that set it. */
  owner: number
  /** The profile that the action asked for, which it gets once the body stands where that profile can. */
  wantedProfileId: string | null
  from: Cell
  goal: Cell
  path: Readonly<Path>
  /** The index of the point ahead; the number of points once it has arrived. */
  next: number
  plannedAt: number
  /** What `next` was when the owner last checked its goal; -1 if the map has changed since. It only saves work. */
  checkedAt: number
}

export type Transit = Readonly<{ linkId: string; to: Cell; endsAt: number }>

/** `owner` is the tree node that set it, and `endsAt` is null until the use has begun. */
export type PropUse = Readonly<{ propId: string; owner: number; cell: Cell; endsAt: number | null }>

/** Anyone who moves about the level: an NPC or the player. */
export interface Agent extends Pose {
  trip: Trip | null
  /** Set while passing through a link, unseen and unseeing. */
  transit: Transit | null
  body: Equipped & { doorId: string | null }
  /** The prop that it has reserved, or is using. */
  use: PropUse | null
  /** The zones with effects that it is in, by id. */
  zones: readonly string[]
}

/** How an NPC stands on the map. */
export interface Body extends Equipped {
  /** The closed door at which it waited on the last tick. */
  doorId: string | null
  /** It was placed in a blocked cell, and stays there. */
  walledIn: boolean
  stuck: boolean
}

/** What the tree asks of the body on this tick, beside its trip. */
export interface Steering {
  /** Its speed, as a share of its usual one. */
  pace: number
  /** The direction to face. */
  gaze: number | null
  /** The middle of a sweep of the gaze. It lasts from tick to tick. */
  sweepAbout: number
  /** A point to close in on, past the end of the trip. */
  closeInOn: Readonly<Point> | null
}

/** A place in the queue at a gate. `turn` is 0 while it waits, and then how many have been let through in a row. */
export type Ticket = Readonly<{ gate: number; isForward: boolean; since: number; turn: number }>

/** How an NPC is getting on among the others. */
export interface CrowdState {
  /** The unit direction in which it last tried to go; zero when standing. */
  heading: Point
  /** Others kept it from its path on the last tick. */
  jostled: boolean
  /** Ticks of poor headway since it was last a cell away from `anchor`. */
  heldTicks: number
  anchor: Point
  /** Its own right of way. */
  claim: Claim | null
  claimEndsAt: number
  /** Its claim, or that of one for whom it is making way. */
  urgency: Claim | null
  ticket: Ticket | null
}

export const newCrowdState = ({ x, y }: Point): CrowdState => ({
  heading: { x: 0, y: 0 },
  jostled: false,
  heldTicks: 0,
  anchor: { x, y },
  claim: null,
  claimEndsAt: 0,
  urgency: null,
  ticket: null,
})

/** To be held up for this long without getting a cell further is to be stuck. */
export const STUCK_TICKS = 10 * TICKS_PER_SECOND

export const isJammed = ({ crowd }: { crowd: { heldTicks: number } }): boolean => crowd.heldTicks >= STUCK_TICKS
