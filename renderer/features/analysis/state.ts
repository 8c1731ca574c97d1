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

export class AnalysisStore extends Store<AnalysisState> {
  /** Stops waiting for the end of the sneak route that is being played. */
  stopAwaitingSneakEnd: (() => void) | undefined
  private readonly pause: EditingPause
  /** Counts all that makes a result stale, so that a run can tell whether it was overtaken. */
  private changes = 0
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
    return section === 'layers' ? null : section === 'coverage' ? coverageView : section
  }

  /** The analysis is of the scenario that is chosen for play. */
  request(): AnalysisRequest {
    const { seconds, goalId } = this.state
    const { scenarios, markers } = this.stores.document.level
    const scenario = scenarios.get(this.stores.live.state.scenarioId ?? '')
    return {
      scenarioId: scenario?.id ?? null,
      seconds: seconds ?? scenario?.seconds ?? DEFAULT_SECONDS,
      goalId: markers.get(goalId ?? '')?.role === 'goal' ? goalId : null,
    }
  }

  /** Keeps the results fresh until what it gives back is called. */
  open(): () => void {
    this.setState({ isOpen: true })
    if (this.state.isStale) void this.run()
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
