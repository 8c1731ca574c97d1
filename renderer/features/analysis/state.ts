import type { Overlay } from '@shared/analysis/overlay/overlay'
import { overlayOf, type View } from '@shared/analysis/overlay/views'
import { DEFAULT_SECONDS, type Analysis } from '@shared/analysis/results'
import type { Cell } from '@shared/grid/cell'
import type { AnalysisRequest } from '@shared/protocol/analysis'
import type { Message } from '@shared/text/message'
import { EditingPause } from '../../session/editing-pause'
import type { CoreStores } from '../../session/stores/core'
import { Store } from '../../session/stores/store'

const QUIET_MS = 200

export const SECTIONS = ['coverage', 'sneak', 'objectives', 'cover', 'layers'] as const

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

export class AnalysisStore extends Store<AnalysisState> {
  private readonly pause: EditingPause
  /** Counts all that makes a result stale, so that a run can tell whether it was overtaken. */
  private changes = 0
  /** The count at which the widest margins were last asked for. */
  private measuredAt = -1
  private lastOverlay: { madeFrom: unknown[]; overlay: Overlay } | undefined

  constructor(private readonly stores: CoreStores) {
    super({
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
    })
    this.pause = new EditingPause(stores.pointer, QUIET_MS, () => void this.run())
  }

  get view(): View | null {
    const { section, coverageView } = this.state
    if (section === 'objectives') return 'sneak'
    return section === 'layers' ? null : section === 'coverage' ? coverageView : section
  }

  /** The analysis is of the scenario that is chosen for play. */
  request(): AnalysisRequest {
    const { seconds, goalId } = this.state
    const { scenarios, markers, settings } = this.stores.document.level
    const scenario = scenarios.get(this.stores.live.state.scenarioId ?? '')
    return {
      scenarioId: scenario?.id ?? null,
      seconds: seconds ?? scenario?.seconds ?? DEFAULT_SECONDS,
      goalId: markers.get(goalId ?? '')?.role === 'goal' && settings.objectives.length === 0 ? goalId : null,
    }
  }

  /** Keeps the results fresh until what it gives back is called. */
  open(): () => void {
    this.setState({ isOpen: true })
    if (this.state.isStale) void this.run()
    else void this.measure()
    return () => {
      this.cancel()
      this.setState({ isOpen: false })
    }
  }

  async run(): Promise<void> {
    this.pause.cancel()
    const changesBefore = this.changes
    const outcome = await this.stores.jobs.run('analysis', this.request())
    if (this.changes !== changesBefore) return
    if (outcome.status === 'failed') this.setState({ analysis: null, failure: outcome.cause, focus: null })
    if (outcome.status === 'done')
      this.setState({ analysis: outcome.output, isStale: false, failure: null, focus: null })
    await this.measure()
  }

  showSection(section: AnalysisState['section']): void {
    this.setState({ section, focus: null })
    void this.measure()
  }

  /** The widest margins take several times as long as all the rest, so they come after it, and only where they show. */
  private async measure(): Promise<void> {
    const [{ analysis, isStale }, { changes }] = [this.state, this]
    if (this.view !== 'sneak' || isStale || !analysis?.sneak.legs.length || this.measuredAt === changes) return
    this.measuredAt = changes
    const outcome = await this.stores.jobs.run('analysis', { ...this.request(), measures: true })
    if (this.changes !== changes) return
    if (outcome.status === 'done') this.setState({ analysis: { ...analysis, sneak: outcome.output.sneak } })
    else this.measuredAt = -1
  }

  cancel(): void {
    this.pause.cancel()
    this.stores.jobs.cancel('analysis')
  }

  choose(choices: Partial<Pick<AnalysisState, 'seconds' | 'goalId'>>): void {
    this.setState(choices)
    this.markStale()
  }

  markStale(): void {
    this.changes++
    if (!this.state.isStale) this.setState({ isStale: true })
    if (this.state.isOpen) this.pause.wait()
  }

  /** Results for a map of another size cannot even be shown as stale. */
  forget(): void {
    this.setState({ analysis: null, failure: null, focus: null })
  }

  /** What the panel lays over the map. It is the same object for as long as it is the same picture. */
  overlay(): Overlay | null {
    const [{ isOpen, analysis, focus }, view] = [this.state, this.view]
    if (!isOpen || !analysis || !view) return null
    const madeFrom = [analysis, view, focus]
    if (!this.lastOverlay?.madeFrom.every((part, index) => part === madeFrom[index])) {
      this.lastOverlay = { madeFrom, overlay: overlayOf(analysis, view, focus?.area) }
    }
    return this.lastOverlay.overlay
  }
}
