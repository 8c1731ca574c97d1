import type { Problem } from '@shared/analysis/problems/types'
import type { Cell } from '@shared/grid/cell'
import type { Level } from '@shared/model/level'
import type { PatrolPlan } from '@shared/navigation/patrol'
import type { LabAnswer } from '@shared/protocol/lab'
import { planKey, type LiveEvents, type PlaybackStatus, type Probe } from '@shared/protocol/live'
import type { Frame, Timeline } from '@shared/simulation/frame'
import type { Hosts } from '../hosts'
import { Store } from './store'
import type { LogPage, NodeRef } from '@shared/simulation/explain/types'

export type OverlayName = 'none' | 'cost' | 'reach'

/** What the live worker has last said, and the choices that decide what it is asked. */
export interface LiveState {
  plans: ReadonlyMap<string, PatrolPlan>
  frame: Frame | null
  /** Null at rest. */
  playback: PlaybackStatus | null
  timeline: Timeline | null
  log: LogPage | null
  /** Otherwise the log is that of the selected NPC, if there is one. */
  logsEveryone: boolean
  logsLevel: boolean
  breakpoints: NodeRef[]
  probe: Probe | null
  reach: Uint8Array | null
  problems: Problem[]
  lab: LabAnswer | null
  scenarioId: string | null
  speed: number
  overlay: OverlayName
  overlayProfileId: string | null
  reachFrom: Cell | null
  /** The start is null while it follows the selection. */
  probeEnds: { from: Cell | null; to: Cell } | null
}

export class LiveStore extends Store<LiveState> {
  /** The frame of the tick before, and when it gave way, so that drawing can glide from one to the next. */
  earlier: { frame: Frame | null; until: number } = { frame: null, until: 0 }
  private newestRevision = 0
  private planKeys: string[] = []

  constructor(private readonly hosts: Hosts) {
    super({
      plans: new Map(),
      frame: null,
      playback: null,
      timeline: null,
      log: null,
      logsEveryone: false,
      logsLevel: true,
      breakpoints: [],
      probe: null,
      reach: null,
      problems: [],
      lab: null,
      scenarioId: null,
      speed: 1,
      overlay: 'none',
      overlayProfileId: null,
      reachFrom: null,
      probeEnds: null,
    })
  }

  /** Whether a run is shown, paused or not, and not the preview at rest. */
  get isInPlay(): boolean {
    return this.state.playback !== null
  }

  get isPlaying(): boolean {
    return this.state.playback?.isPlaying ?? false
  }

  /** What answers the live worker. */
  readonly events: LiveEvents = {
    plans: (revision, changed, newKeys) => {
      const keys = (this.planKeys = newKeys ?? this.planKeys)
      const known = this.state.plans
      if (changed.length === 0 && keys.length === known.size && keys.every((key) => known.has(key))) return
      const fresh = new Map(changed.map((plan) => [planKey(plan), plan]))
      // In the order of the keys and not of arrival, as earlier routes get first pick of the places for labels.
      const plans = new Map<string, PatrolPlan>()
      for (const key of keys) {
        const plan = fresh.get(key) ?? known.get(key)
        if (plan) plans.set(key, plan)
      }
      this.accept(revision, { plans })
    },
    frame: (revision, frame, playback) => {
      this.accept(revision, playback ? { frame, playback } : { frame, playback, timeline: null, log: null })
      this.hosts.onNextFrame(() => void this.hosts.liveWorker.frameShown())
    },
    timeline: (revision, timeline, log) => this.accept(revision, { timeline, log }),
    probe: (revision, probe) => this.accept(revision, { probe }),
    reach: (revision, reach) => this.accept(revision, { reach }),
    problems: (revision, problems) => {
      if (JSON.stringify(problems) !== JSON.stringify(this.state.problems)) this.accept(revision, { problems })
    },
    lab: (revision, lab) => this.accept(revision, { lab }),
  }

  chooseScenario(scenarioId: string | null): void {
    this.setState({ scenarioId })
  }

  /** Forgets all that was said of the level before. */
  reset(revision: number): void {
    this.newestRevision = revision
    this.earlier = { frame: null, until: 0 }
    this.setState(this.getInitialState())
  }

  dropWhatIsGone({ scenarios, profiles }: Level): void {
    const { scenarioId, overlayProfileId } = this.state
    if (scenarioId !== null && !scenarios.has(scenarioId)) this.setState({ scenarioId: null })
    if (overlayProfileId !== null && !profiles.has(overlayProfileId)) this.setState({ overlayProfileId: null })
  }

  /** An answer that is older than one already shown is dropped. */
  private accept(revision: number, changes: Partial<LiveState>): void {
    if (revision < this.newestRevision) return
    this.newestRevision = revision
    const { frame } = this.state
    if (changes.frame && changes.frame.tick !== frame?.tick) this.earlier = { frame, until: performance.now() }
    this.setState(changes)
  }
}
