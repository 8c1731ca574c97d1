import type { View } from '@shared/analysis/overlay/views'
import { DEFAULT_SECONDS } from '@shared/analysis/results'
import { FREE_PLAY } from '@shared/simulation/world/world'
import { toTicks } from '@shared/behavior/ticks'
import type { ReviewedLevel } from '@shared/formats/review/contents'
import type { Scenario } from '@shared/model/schema'
import { levelViewSchema } from '@shared/protocol/preferences'
import type { Language } from '@shared/text/message'
import { LiveHost } from '../electron/worker/live-host'
import { decodeArt } from '../renderer/features/art/decoding'
import type { LiveWorker, MainProcess } from '../renderer/session/hosts'
import { createSession, type Session } from '../renderer/session/session'
import { showDocument } from '../renderer/session/start'
import { Store } from '../renderer/session/stores/store'

/** What can be played: a scenario of the level, the mission's route, or the patrols by themselves. */
export interface Run {
  key: string
  scenario: Scenario | null
  seconds: number
}

interface ViewerState {
  run: Run
  view: Exclude<View, 'cover'> | 'map'
}

/** Answers each call with what `answer` gives for it, as a host in another process would. */
const remote = <Api extends object>(answer: (name: string, args: unknown[]) => unknown): Api =>
  new Proxy({} as Api, {
    get:
      (_, name) =>
      async (...args: unknown[]) =>
        answer(String(name), args),
  })

/** One level on the page. The editor's own session draws it, and its live worker plays it, both on this thread. */
export class Viewer extends Store<ViewerState> {
  readonly session: Session
  readonly runs: Run[]

  constructor(
    readonly reviewed: ReviewedLevel,
    language: Language,
  ) {
    const { level, analysis, reference } = reviewed
    const sneak = analysis?.sneak
    const runs: Run[] = [
      ...(sneak?.scenario && sneak.seconds > 0
        ? [{ key: 'mission', scenario: sneak.scenario, seconds: sneak.seconds }]
        : []),
      { key: 'free', scenario: null, seconds: analysis?.coverage.seconds ?? DEFAULT_SECONDS },
      ...Array.from(level.scenarios.values(), (scenario) => ({
        key: `scenario ${scenario.id}`,
        scenario,
        seconds: scenario.seconds,
      })),
    ]
    super({ run: runs[0], view: runs[0].key === 'mission' ? 'sneak' : 'map' })
    this.runs = runs
    this.session = createSession({
      // Nothing here can be edited, saved or analysed again.
      main: remote<MainProcess>((name) => (name === 'readImage' ? reference : undefined)),
      liveWorker: remote<LiveWorker>((name, args) => Reflect.apply(Reflect.get(host.api, name), host, args)),
      clipboard: navigator.clipboard,
      onNextFrame: (callback) => requestAnimationFrame(callback),
    })
    const { session } = this
    const host = new LiveHost({ level, revision: 0, state: '' }, session.live.events)
    session.app.setState({ systemLanguage: language })
    const file = { name: '', path: null, savedState: '', hasSharedEdits: false }
    showDocument(session, { level, revision: 0, state: '', file, view: levelViewSchema.parse({}) })
    this.show(this.state.view)
    void this.showArt()
  }

  show(view: ViewerState['view']): void {
    const coverageView = view === 'map' || view === 'sneak' ? 'coverage' : view
    const section = view === 'sneak' ? view : 'coverage'
    this.session.analysis.cancel()
    this.session.analysis.setState({
      isOpen: view !== 'map',
      analysis: this.reviewed.analysis,
      isStale: false,
      section,
      coverageView,
    })
    this.setState({ view })
  }

  choose(run: Run): void {
    if (run === this.state.run) return
    const { live, liveWorker } = this.session
    const isMission = run.key === 'mission'
    void liveWorker.reset()
    live.setState({ scenarioId: isMission ? null : (run.scenario?.id ?? null), playback: null })
    this.setState({ run })
    // The route means nothing over another run.
    this.show(isMission ? 'sneak' : this.state.view === 'sneak' ? 'map' : this.state.view)
  }

  seek(tick: number): void {
    this.begin()
    void this.session.liveWorker.seek(tick)
  }

  togglePlay(): void {
    const { live, liveWorker } = this.session
    if (live.isPlaying) return void liveWorker.pause()
    this.begin()
    const tick = live.state.frame?.tick ?? 0
    if (live.isInPlay && tick >= toTicks(this.state.run.seconds)) void liveWorker.step(-tick)
    void liveWorker.play()
  }

  /** The level's scenarios begin by themselves, but nothing else would know where to end. */
  private begin(): void {
    const { live, liveWorker } = this.session
    const { key, scenario, seconds } = this.state.run
    if (!live.isInPlay && !key.startsWith('scenario')) void liveWorker.rehearse(scenario ?? { ...FREE_PLAY, seconds })
  }

  private async showArt(): Promise<void> {
    const { art } = this.reviewed
    const decoded = art && (await decodeArt({ art: art.tiles }))
    if (decoded) this.session.tileArt.setState({ art: { ...decoded, placement: art.placement } })
  }
}
