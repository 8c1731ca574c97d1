import type { Problem } from '../analysis/problems/types'
import type { Cell, Rect } from '../grid/cell'
import type { Scenario, ScenarioEvent } from '../model/schema'
import type { Message } from '../text/message'
import type { PatrolPlan } from '../navigation/patrol'
import type { Path } from '../navigation/route'
import type { Frame, Timeline } from '../simulation/frame'
import type { Revision, Snapshot } from './app'
import type { LabAnswer, LabQuery } from './lab'
import type { Reference } from '../model/fields/rewrite'
import type { LogFilter, LogPage, NodeRef } from '../simulation/explain/types'

export interface ProbeQuery {
  from: Cell
  to: Cell
  profileId: string | null
  speed: number
}

export interface Probe extends ProbeQuery {
  path: Path
  seconds: number
  /** Why the route does not arrive, if it does not. */
  reason: Message | null
}

/** What a window wants to be kept told of. */
export interface Watch {
  scenarioId: string | null
  focusId: string | null
  thing: Reference | null
  /** A cell to put to the senses of the NPC in focus. */
  pointed: Cell | null
  /** Null while the log is not shown. */
  log: LogFilter | null
  /** Play pauses when the NPC in focus, or with none any NPC, begins to run one of these. */
  breakpoints: NodeRef[]
  view: Rect
  cones: boolean
  probe: ProbeQuery | null
  reach: { from: Cell; profileId: string | null } | null
  lab: LabQuery | null
}

export interface PlaybackStatus {
  isPlaying: boolean
  lastTick: number
  /** Of every tick up to the one shown, as `picket simulate` gives it. */
  hash: string
  /** The breakpoint at which it has paused. */
  pausedBy: { npcId: string; node: NodeRef } | null
}

export interface LiveApi {
  watch(changes: Partial<Watch>): void
  play(): void
  pause(): void
  step(ticks: number): void
  seek(tick: number): void
  /** To the NPC's previous or next decision, playing on to find it if need be. False if there is none. */
  seekDecision(npcId: string, direction: -1 | 1): Promise<boolean>
  /** Back to the preview at rest. */
  reset(): void
  /** Begins a run of a scenario that is not in the level, such as a sneak route. */
  rehearse(scenario: Scenario): void
  setSpeed(speed: number): void
  inject(event: ScenarioEvent): void
  /** The window has drawn the last frame. Until then the worker sends no other, so that frames never queue up. */
  frameShown(): void
  /** The frame that is shown, with the cones and paths that lie out of view too. */
  wholeFrame(): Frame
  /** The play so far, as a scenario. It replays exactly unless the level was edited on the way. */
  recording(): { scenario: Scenario; wasEdited: boolean } | null
}

/** Every answer carries the revision that it is for. */
export interface LiveEvents {
  /** The plans that differ from those last sent, and the keys of all that there are, or null if those are the same. */
  plans(revision: number, changed: PatrolPlan[], keys: string[] | null): void
  frame(revision: number, frame: Frame, playback: PlaybackStatus | null): void
  timeline(revision: number, timeline: Timeline, log: LogPage | null): void
  probe(revision: number, probe: Probe | null): void
  /** 1 for each cell of the map that can be reached. */
  reach(revision: number, cells: Uint8Array | null): void
  problems(revision: number, problems: Problem[]): void
  lab(revision: number, answer: LabAnswer | null): void
}

export const planKey = ({ routeId, profileId }: Pick<PatrolPlan, 'routeId' | 'profileId'>): string =>
  `${routeId} ${profileId}`

export type ToLiveWorker =
  { type: 'snapshot'; snapshot: Snapshot } | { type: 'revision'; revision: Revision } | { type: 'call'; data: unknown }
export type FromLiveWorker = { type: 'call'; data: unknown } | { type: 'missedRevision' }
