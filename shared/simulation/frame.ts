import type { Cell, Point, Rect } from '../grid/cell'
import type { Reference } from '../model/fields/rewrite'
import type { Door, Expectation, Gait, NpcStateKind, ScenarioEvent } from '../model/schema'
import type { Message } from '../text/message'
import type { RouteStatus } from '../navigation/route'
import type { PlaceTest } from '../model/definitions/place-choice'
import type { PlaceChoice } from '../model/definitions/place-choice'
import type { WhyFrame } from './explain/types'

// What the window draws: plain data that survives a structured clone. Positions are in cells, angles in degrees.

/** With more NPCs than this, all but the selected are drawn plainly. */
export const CROWD = 60

export interface FrameOptions {
  /** Cones and paths that cannot show in this rectangle are left out. Every NPC is still listed. */
  view?: Rect
  /** On unless false. */
  cones?: boolean
  /** The NPC whose tree and outcome to report. */
  focusId?: string | null
  /** Any other item to report on. */
  thing?: Reference | null
  /** Whether to give `Frame.why` and `Frame.litCones`. */
  explains?: boolean
  /** A cell to put to the senses of the NPC in focus. */
  pointed?: Cell | null
}

/** One list of points for each NPC, in the order of `Frame.npcs`. */
export interface Polylines {
  /** x, y, x, y, … */
  points: Float32Array
  /** The numbers of NPC `i` are `points[starts[i]]` up to, but not including, `points[starts[i + 1]]`. */
  starts: Uint32Array
}

export interface NpcFrame extends Point {
  id: string
  facing: number
  radius: number
  health: number
  state: NpcStateKind
  /** For the state of an own action, that action's definition. */
  ownId: string | null
  /** The number of the player that it attends to. */
  target: number
  seesPlayer: boolean
  /** From 0 to 1, where it counts as seeing. */
  suspicion: number
  /** Null when the NPC is not on its way anywhere. */
  pathStatus: RouteStatus | null
  /** The cover point that it has reserved. */
  coverId: string | null
  inCover: boolean
  lastKnown: Point | null
  /** The link that it is passing through. */
  linkId: string | null
}

export interface PlayerFrame extends Point {
  number: number
  health: number
  hiddenIn: string | null
  facing: number
  gait: Gait
  seen: boolean
  caught: boolean
  linkId: string | null
  /** Where the player is heading, starting with where they are. Empty when standing or steered. */
  path: Point[]
}

/** A prop that is not simply ready for use. */
export interface PropFrame {
  id: string
  status: 'off' | 'spent' | 'reserved' | 'inUse'
  /** How far its use has got, from 0 to 1. */
  progress: number
}

export interface CloudFrame extends Point {
  type: 'smoke' | 'hazard'
  radius: number
  secondsLeft: number
  /** Those that it fills. */
  cells: Cell[]
}

export interface NoiseFrame extends Point {
  loudness: number
  /** From 0 when it is made to 1 when it is no longer shown. */
  age: number
}

/** `halted`: it was running until this tick. */
export type NodeStatus = 'success' | 'failure' | 'running' | 'halted'

/** Why a place was dropped: the index of the test whose filter it failed, or a reason that holds for every choice. */
export type Dropped = number | 'taken' | 'unreachable' | 'hurts'

/** How each place fares under the choice that an NPC goes by. */
export interface ChoiceFrame {
  among: PlaceChoice['among']
  tests: PlaceTest[]
  chosen: Cell | null
  /** `values` are what the tests measured. */
  places: { cell: Cell; name: string; dropped: Dropped | null; score: number; values: number[] }[]
}

export interface FocusFrame {
  npcId: string
  treeId: string | null
  /** By node id. A node that this tick did not reach is absent. */
  nodes: Record<string, NodeStatus>
  /** The same for each tree that it runs as a subtree, by that tree's id. */
  subtrees: Record<string, Record<string, NodeStatus>>
  /** Why the NPC does what it does: whole sentences, to be shown one after another. */
  outcome: Message[]
  choice: ChoiceFrame | null
  /** While it searches, the cells that its team has still to look at. */
  unsearched: Cell[]
}

export interface Frame {
  tick: number
  /** In order of id. */
  npcs: NpcFrame[]
  /** Closed polygons, cut by walls, closed doors and smoke. */
  cones: Polylines
  /** The parts of the cones that darkness leaves. Empty for a cone that is not shaded. */
  litCones: Polylines
  /** From where the NPC stands to where it is heading. */
  paths: Polylines
  /** Null when the level has no player marker and the scenario no start. */
  player: PlayerFrame | null
  morePlayers: PlayerFrame[]
  /** By id. Every other door is open. */
  closedDoors: string[]
  /** By id. Every other link is on. */
  disabledLinks: string[]
  /** By id. Every other lamp is on. */
  darkLamps: string[]
  /** Who can open each door whose lock an effect has changed. */
  doorLocks: Record<string, Door['opensFor']>
  props: PropFrame[]
  /** The level's variables, and those of the NPC in focus. */
  variables: { id: string; value: Message }[]
  /** Cells that have become the floor terrain. */
  destroyed: Cell[]
  clouds: CloudFrame[]
  noises: NoiseFrame[]
  focus: FocusFrame | null
  why: WhyFrame | null
  /** How the thing that was asked about stands, in sentences. */
  thing: Message[]
}

/** A state that lasts from one tick until the next span's, or until the timeline's end. */
export interface Span {
  from: number
  state: NpcStateKind
  ownId?: string
}

export interface Lane {
  npcId: string
  spans: Span[]
  /** In a playtest, where it ends: the game may have removed the NPC. */
  until?: number
}

export interface PlayerSpan {
  from: number
  /** Null while they are out of the run. */
  doing: Gait | 'hidden' | 'down' | null
}

export interface PlayerLane {
  number: number
  spans: PlayerSpan[]
}

export type MarkType =
  | ScenarioEvent['type']
  | ('seen' | 'heard' | 'caught' | 'cover' | 'stuck' | 'edit')
  | ('used' | 'cannotUse' | 'entered' | 'left' | 'reached' | 'opens' | 'closes')
  | ('hid' | 'tookDown' | 'cannotTakeDown' | 'hit' | 'missed' | 'playerDown')
  | ('reported' | 'lookedInto' | 'gaveUp' | 'met' | 'stoodUp' | 'flaps' | 'brokeOff')

/** Something that happened. Its label is the catalogue's `event.TYPE`. */
export interface Mark {
  tick: number
  type: MarkType
  /** Null when it belongs to no one lane. */
  npcId: string | null
  /** The door, prop, zone or whatever else it concerns. */
  subject?: { id: string; name: string }
  /** The number of the player that it concerns. */
  player?: number
  /** What more there is to say of it. */
  detail?: Message
}

export interface Timeline {
  /** The latest tick that has been simulated. */
  lastTick: number
  lanes: Lane[]
  /** Only in a playtest, where no drawn path tells what they do. */
  players?: PlayerLane[]
  marks: Mark[]
}

export interface Verdict {
  passed: boolean
  /** The tick to jump to: where it was met or broken, or its deadline. */
  tick: number
  message: Message
}

export interface ExpectationResult extends Verdict {
  /** Its place in the scenario's list. */
  index: number
  type: Expectation['type']
}

/** Whether a playtest plays as it did in its game, and if not, why. */
export interface PlaytestMatch {
  isExact: boolean
  message: Message
}

export interface ScenarioResult {
  scenarioId: string
  passed: boolean
  ticks: number
  hash: string
  expectations: ExpectationResult[]
  playtest?: PlaytestMatch
}
