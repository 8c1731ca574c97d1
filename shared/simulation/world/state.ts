import type { FlatTree } from '../../behavior/flat-tree'
import { copyTreeState, type TreeState } from '../../behavior/interpreter'
import type { Cell, Point } from '../../grid/cell'
import type { Gait, Npc, NpcStateKind } from '../../model/schema'
import type { Path } from '../../navigation/route'
import type { Pose } from '../../perception/sight'

// All that a run remembers, as plain data. What is `Readonly` is replaced, never altered, so keyframes can share it.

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
}

export type Transit = Readonly<{ linkId: string; to: Cell; endsAt: number }>

export interface Agent extends Pose {
  trip: Trip | null
  /** Set while passing through a link, unseen and unseeing. */
  transit: Transit | null
}

/** A place that an NPC has reason to look at. */
export type Clue = Readonly<Point & { tick: number; ticksLeft: number }>

export type CoverFlaw = 'openToPlayer' | 'openToSmoke' | 'taken' | 'unreachable' | 'dearer'

/** Where a retreat is heading. */
export type Refuge = Readonly<{
  owner: number
  cell: Cell
  /** The reserved cover point; null when there was none to take. */
  coverId: string | null
  reached: boolean
  chosenAt: number
  /** The length of the route to it when it was chosen, in cells. */
  length: number
  passedOver: { coverId: string; flaw: CoverFlaw } | null
}>

export interface NpcState extends Agent {
  authored: Readonly<Npc>
  tree: FlatTree
  treeState: TreeState
  /** The index of the action that gives it its state, or -1. */
  action: number
  kind: NpcStateKind
  health: number
  random: number

  seesPlayer: boolean
  suspicionTicks: number
  lastKnown: Clue | null
  noise: Clue | null
  /** The tick of the latest sighting that it has heard of, so that alerts do not echo. */
  newestSighting: number
  hasCaught: boolean

  /** The waypoint that is pending. */
  waypoint: number
  isReturning: boolean
  refuge: Refuge | null
  /** The facing that an action asks for on this tick. */
  gaze: number | null
  /** The middle of a sweep of the gaze. */
  sweepAbout: number
  /** A point to close in on, past the end of the trip. */
  lunge: Readonly<Point> | null

  /** The profile that its body moves by. */
  profileId: string | null
  /** It was placed in a blocked cell, and stays there. */
  walledIn: boolean
  velocity: Readonly<Point>
  /** The unit direction in which it last tried to go; zero when standing. */
  heading: Readonly<Point>
  /** Others kept it from its path on the last tick. */
  jostled: boolean
  /** Ticks of poor headway since it was last a cell away from `anchor`. */
  heldTicks: number
  anchor: Readonly<Point>
  /** Its own right of way; the smaller goes first, and Infinity is none. */
  claim: number
  claimEndsAt: number
  /** Its claim, or that of one for whom it is making way. */
  urgency: number
  stuck: boolean
}

export interface PlayerState extends Agent {
  gait: Gait
  steer: Readonly<Point>
  /** The index of the current step of the scenario's path; Infinity once the designer has taken over. */
  step: number
  /** When the wait at that step ends; -1 before arriving. */
  leavesAt: number
  nextFootstepAt: number
}

export type Cloud = Readonly<
  Point & {
    serial: number
    type: 'smoke' | 'hazard'
    radius: number
    endsAt: number
    cost: number
    damagePerSecond: number
  }
>

export interface WorldState {
  tick: number
  /** Of every tick before this one. */
  hash: readonly [number, number]
  /** In order of id. */
  npcs: NpcState[]
  player: PlayerState | null
  /** Doors and links that an event has set, by id. */
  doorsOpen: ReadonlyMap<string, boolean>
  linksEnabled: ReadonlyMap<string, boolean>
  destroyed: readonly Cell[]
  clouds: readonly Cloud[]
  cloudsMade: number
  noises: readonly Readonly<Point & { loudness: number; tick: number }>[]
}

export const STILL: Readonly<Point> = { x: 0, y: 0 }

export const copyState = (state: WorldState): WorldState => ({
  ...state,
  npcs: state.npcs.map((npc) => ({
    ...npc,
    treeState: copyTreeState(npc.treeState),
    trip: npc.trip && { ...npc.trip },
  })),
  player: state.player && { ...state.player, trip: state.player.trip && { ...state.player.trip } },
})

export const isInCover = ({ refuge }: NpcState): boolean => refuge !== null && refuge.coverId !== null && refuge.reached
export const isCamera = (npc: NpcState): boolean => npc.authored.speed === 0
