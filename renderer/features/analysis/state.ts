import type { Overlay } from '@shared/analysis/overlay/overlay'
import { costOverlay, reachOverlay } from '@shared/analysis/overlay/profile-views'
import { overlayOf, type View } from '@shared/analysis/overlay/views'
import { DEFAULT_SECONDS, type Analysis } from '@shared/analysis/results'
import type { Cell } from '@shared/grid/cell'
import { profileOf } from '@shared/model/level'
import type { Message } from '@shared/text/message'
import type { AnalysisRequest } from '@shared/protocol/analysis'
import { createStore } from 'zustand/vanilla'
import { currentLevel, documentStore } from '../../session/stores/document'
import { cancelJob, jobStore, runJob } from '../../session/stores/jobs'
import { liveStore } from '../../session/stores/live'
import { saveImage } from '../overlays/saving'
import { pointerStore } from '../../session/stores/tools'

const QUIET_MS = 200

export const SECTIONS = ['coverage', 'sneak', 'cover', 'layers'] as const

export interface AnalysisState {
  /** Nothing is worked out or drawn while the panel is closed. */
  isOpen: boolean
  section: (typeof SECTIONS)[number]
  coverageView: Exclude<View, 'sneak' | 'cover'>
  /** Null follows the scenario. */
  seconds: number | null
  goalId: string | null
  /** Of the noise that a cost layer is made from. */
  loudness: number
  analysis: Analysis | null
  isStale: boolean
  /** Why the last run gave nothing. */
  failure: Message | null
  /** The cover point or suggestion whose protected area is shown. */
  focus: { cell: Cell; area: Uint32Array } | null
}

export const analysisStore = createStore<AnalysisState>(() => ({
  isOpen: false,
  section: 'coverage',
  coverageView: 'coverage',
  seconds: null,
  goalId: null,
  loudness: 10,
  analysis: null,
  isStale: true,
  failure: null,
  focus: null,
}))

/** The analysis is of the scenario that is chosen for play. */
export function analysisRequest(): AnalysisRequest {
  const { seconds, goalId } = analysisStore.getState()
  const { scenarios, markers } = currentLevel()
  const scenario = scenarios.get(liveStore.getState().scenarioId ?? '')
  return {
    scenarioId: scenario?.id ?? null,
    seconds: seconds ?? scenario?.seconds ?? DEFAULT_SECONDS,
    goalId: markers.get(goalId ?? '')?.role === 'goal' ? goalId : null,
  }
}

let timer: ReturnType<typeof setTimeout> | undefined
/** Counts all that makes a result stale, so that a run can tell whether it was overtaken. */
let changes = 0

export async function runAnalysis(): Promise<void> {
  clearTimeout(timer)
  const changesBefore = changes
  const outcome = await runJob<Analysis>('analysis', analysisRequest())
  if (changes !== changesBefore) return
  if (outcome.status === 'failed') analysisStore.setState({ analysis: null, failure: outcome.cause, focus: null })
  if (outcome.status === 'done')
    analysisStore.setState({ analysis: outcome.output, isStale: false, failure: null, focus: null })
}

export function cancelAnalysis(): void {
  clearTimeout(timer)
  if (jobStore.getState().analysis !== undefined) cancelJob('analysis')
}

function runWhenQuiet(): void {
  clearTimeout(timer)
  timer = setTimeout(() => (pointerStore.getState().isDragging ? runWhenQuiet() : void runAnalysis()), QUIET_MS)
}

function markStale(): void {
  changes++
  const { isStale, isOpen } = analysisStore.getState()
  if (!isStale) analysisStore.setState({ isStale: true })
  if (isOpen) runWhenQuiet()
}

export function chooseAnalysis(choices: Partial<Pick<AnalysisState, 'seconds' | 'goalId'>>): void {
  analysisStore.setState(choices)
  markStale()
}

/** Keeps the results fresh until what it gives back is called. */
export function openAnalysis(): () => void {
  analysisStore.setState({ isOpen: true })
  if (analysisStore.getState().isStale) void runAnalysis()
  return () => {
    cancelAnalysis()
    analysisStore.setState({ isOpen: false })
  }
}

documentStore.subscribe(({ level, revision, patch }, previous) => {
  if (revision === previous.revision && level === previous.level) return
  const isOtherMap = !patch || level.width !== previous.level.width || level.height !== previous.level.height
  if (isOtherMap) analysisStore.setState({ analysis: null, failure: null, focus: null })
  markStale()
})
liveStore.subscribe(({ scenarioId }, previous) => scenarioId === previous.scenarioId || markStale())

const viewOf = ({ section, coverageView }: AnalysisState): View | null =>
  section === 'layers' ? null : section === 'coverage' ? coverageView : section

let made: { from: unknown[]; overlay: Overlay } | undefined

/** What the panel lays over the map. It is the same object for as long as it is the same picture. */
export function analysisOverlay(state = analysisStore.getState()): Overlay | null {
  const { isOpen, analysis, focus } = state
  const view = viewOf(state)
  if (!isOpen || !analysis || !view) return null
  const from = [analysis, view, focus]
  if (!made || from.some((part, index) => part !== made?.from[index])) {
    made = { from, overlay: overlayOf(analysis, view, focus?.area) }
  }
  return made.overlay
}

export function saveAnalysisImage(): void {
  const [overlay, view] = [analysisOverlay(), viewOf(analysisStore.getState())]
  if (overlay && view) void saveImage(overlay, view)
}

export function hasOverlayImage(): boolean {
  const { overlay, reach } = liveStore.getState()
  if (overlay !== 'none') return overlay === 'cost' || reach !== null
  const state = analysisStore.getState()
  return state.isOpen && !state.isStale && viewOf(state) !== null
}

/** Saves the overlay that the canvas shows. */
export function saveOverlayImage(): void {
  const { overlay, overlayProfileId, reach } = liveStore.getState()
  const profile = profileOf(currentLevel(), overlayProfileId)
  if (overlay === 'none') saveAnalysisImage()
  else if (overlay === 'cost') void saveImage(costOverlay(currentLevel(), profile), overlay)
  else if (reach) void saveImage(reachOverlay(reach, profile), overlay)
}
