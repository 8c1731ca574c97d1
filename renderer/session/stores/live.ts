import type { Problem } from '@shared/analysis/problems/types'
import type { Cell } from '@shared/grid/cell'
import type { PatrolPlan } from '@shared/navigation/patrol'
import type { LabAnswer } from '@shared/protocol/lab'
import { planKey, type LiveEvents, type PlaybackStatus, type Probe } from '@shared/protocol/live'
import type { Frame, Timeline } from '@shared/simulation/frame'
import { createStore } from 'zustand/vanilla'
import { liveWorker } from '../connection'

export type Overlay = 'none' | 'cost' | 'reach'

/** What the live worker has last said, and the choices that decide what it is asked. */
export interface LiveState {
  plans: ReadonlyMap<string, PatrolPlan>
  frame: Frame | null
  /** Null at rest. */
  playback: PlaybackStatus | null
  timeline: Timeline | null
  probe: Probe | null
  reach: Uint8Array | null
  problems: Problem[]
  lab: LabAnswer | null
  scenarioId: string | null
  speed: number
  overlay: Overlay
  overlayProfileId: string | null
  reachFrom: Cell | null
  /** The start is null while it follows the selection. */
  probeEnds: { from: Cell | null; to: Cell } | null
}

export const liveStore = createStore<LiveState>(() => ({
  plans: new Map(),
  frame: null,
  playback: null,
  timeline: null,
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
}))

let newestRevision = 0

/** Forgets all that was said of the level before. */
export function resetLive(revision: number): void {
  newestRevision = revision
  liveStore.setState(liveStore.getInitialState())
}

/** An answer that is older than one already shown is dropped. */
function accept(revision: number, changes: Partial<LiveState>): void {
  if (revision < newestRevision) return
  newestRevision = revision
  liveStore.setState(changes)
}

export const liveEvents: LiveEvents = {
  plans(revision, changed, keys) {
    const known = liveStore.getState().plans
    if (changed.length === 0 && keys.length === known.size && keys.every((key) => known.has(key))) return
    const all = new Map([...known, ...changed.map((plan) => [planKey(plan), plan] as const)])
    const wanted = new Set(keys)
    accept(revision, { plans: new Map([...all].filter(([key]) => wanted.has(key))) })
  },
  frame(revision, frame, playback) {
    accept(revision, playback ? { frame, playback } : { frame, playback, timeline: null })
    requestAnimationFrame(() => void liveWorker.frameShown())
  },
  timeline: (revision, timeline) => accept(revision, { timeline }),
  probe: (revision, probe) => accept(revision, { probe }),
  reach: (revision, reach) => accept(revision, { reach }),
  problems(revision, problems) {
    if (JSON.stringify(problems) !== JSON.stringify(liveStore.getState().problems)) accept(revision, { problems })
  },
  lab: (revision, lab) => accept(revision, { lab }),
}
