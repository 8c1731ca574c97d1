import type { Status } from '../../behavior/tree-state'
import type { Cell, Point } from '../../grid/cell'
import type { NpcStateKind } from '../../model/schema'
import type { Message } from '../../text/message'

// Explanations as plain data, for the window and the command.

/** `seen`, or the first test of sight that failed. */
export type SightVerdict =
  | ('seen' | 'noPlayer' | 'inactive' | 'ignored' | 'hidden')
  | ('range' | 'dark' | 'cone' | 'blocked' | 'crouching' | 'suspicion')

export interface SightReport {
  sees: boolean
  because: SightVerdict
  /** A clause, with the numbers of the test. */
  detail: Message
  /** Null where there is nothing to look at. */
  target: Point | null
  /** Where on the way to the target the look gives out: at a wall, or at the end of its range. */
  endsAt: Point | null
  blocker: Cell | null
}

export interface HearingReport {
  /** Whether it hears the noise in question, which for a place is that of running there. */
  hears: boolean
  sentences: Message[]
  /** The way that the sound takes, from its source. Empty when it is too far off to trace. */
  way: Cell[]
  walls: Cell[]
}

/** One thing that an NPC knows or holds. */
export interface Fact {
  label: Message
  value: Message
  place: Point | null
}

export interface NodeReport {
  /** Its last result, when that was, and the reason as a clause. Null for a node that has never run. */
  last: { status: Status | 'halted'; tick: number; reason: Message } | null
  /** Why this tick did not reach it, if it did not. */
  passedOver: Message | null
}

/** All that there is to say of the NPC in focus at one tick. */
export interface WhyFrame {
  npcId: string
  sight: SightReport
  /** From 0 to 1. */
  suspicion: number
  /** Of the player's place. */
  hearing: HearingReport | null
  /** Of the newest noise that still shows. */
  noise: HearingReport | null
  pointed: { cell: Cell; sight: SightReport; hearing: HearingReport } | null
  facts: Fact[]
  /** By the id of its tree, or of a subtree, and then by node id. */
  nodes: Record<string, Record<string, NodeReport>>
}

export interface NodeRef {
  treeId: string
  id: string
}

export interface LogEntry {
  tick: number
  /** Null for what happens to the level or the player. */
  npcId: string | null
  /** The number of the player that it concerns. */
  player?: number
  kind: 'decision' | 'brokeOff' | 'event' | 'setback'
  /** The state that a decision led to. */
  state?: { state: NpcStateKind; ownId?: string }
  node?: NodeRef
  sentences: Message[]
}

export interface LogFilter {
  /** Null for every NPC. */
  npcId: string | null
  /** Whether to list what belongs to no NPC. */
  withLevel: boolean
}

/** The entries about one tick, and how many more there are to either side. */
export interface LogPage {
  entries: LogEntry[]
  earlier: number
  later: number
}
