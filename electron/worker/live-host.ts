import { findProblemsInSlices } from '@shared/analysis/problems/find'
import { applyPatch } from '@shared/edit/patch'
import { sameCell } from '@shared/grid/cell'
import type { Scenario } from '@shared/model/schema'
import { Landmarks } from '@shared/navigation/landmarks'
import { Navigator } from '@shared/navigation/navigator'
import type { Revision, Snapshot } from '@shared/protocol/app'
import type { LiveApi, LiveEvents, Watch } from '@shared/protocol/live'
import { preview, previewInSlices } from '@shared/simulation/playback/preview'
import { PatrolPlans } from './patrol-plans'
import { answerLab, answerProbe, answerReach } from './questions'
import { Scheduler, type Task } from './scheduler'
import { Transport } from './transport'

/** Whole-map answers wait for this long a pause in the edits, and leave the time to routes. */
const QUIET_MS = 60
const TIMELINE_MS = 200
const SLOW_ANSWERS = ['problems', 'reach', 'lab'] as const

type Answer = 'plans' | 'frame' | 'probe' | (typeof SLOW_ANSWERS)[number]

/** Follows a window's level, and keeps answering what the window watches. */
export class LiveHost {
  private revision: number
  private navigator: Navigator
  private readonly scheduler = new Scheduler()
  private readonly plans: PatrolPlans
  private readonly transport: Transport
  private watched: Watch = {
    scenarioId: null,
    focusId: null,
    thing: null,
    pointed: null,
    log: null,
    breakpoints: [],
    view: { x: 0, y: 0, width: 0, height: 0 },
    cones: true,
    probe: null,
    reach: null,
    lab: null,
  }
  private frames: 'idle' | 'sent' | 'sentAndStale' = 'idle'
  private timelineSentAt = 0
  private quietTimer: NodeJS.Timeout | undefined

  readonly api: LiveApi = {
    watch: (changes) => this.watch(changes),
    play: () => this.transport.play(),
    pause: () => this.transport.pause(),
    step: (ticks) => this.transport.step(ticks),
    seek: (tick) => this.transport.seek(tick),
    seekDecision: (npcId, direction) => this.transport.seekDecision(npcId, direction),
    reset: () => this.transport.reset(),
    rehearse: (scenario) => this.transport.rehearse(scenario),
    setSpeed: (speed) => this.transport.setSpeed(speed),
    inject: (event) => {
      this.transport.run().inject(event)
      this.refresh('frame')
    },
    frameShown: () => {
      const isStale = this.frames === 'sentAndStale'
      this.frames = 'idle'
      if (isStale) this.refresh('frame')
    },
    wholeFrame: () => {
      const options = { ...this.watched, view: undefined, explains: true }
      return this.transport.playback?.frame(options) ?? preview(this.navigator, this.scenario(), options)
    },
    recording: () => {
      const { playback } = this.transport
      return playback ? { scenario: playback.recording('recording', ''), wasEdited: playback.wasEdited } : null
    },
  }

  constructor(
    { level, revision }: Snapshot,
    private readonly tell: LiveEvents,
  ) {
    this.revision = revision
    this.navigator = new Navigator(level, Landmarks)
    this.plans = new PatrolPlans((changed, keys) => tell.plans(this.revision, changed, keys))
    this.transport = new Transport(
      this.scheduler,
      () => [this.navigator.level, this.scenario()],
      () => this.refresh('frame'),
      () => this.watched,
    )
    this.levelChanged()
  }

  load({ level, revision }: Snapshot): void {
    this.revision = revision
    this.navigator = new Navigator(level, Landmarks)
    this.frames = 'idle'
    this.plans.forget()
    this.transport.reset()
    this.levelChanged()
  }

  /** False when a revision was missed, and the whole level is needed. */
  revise({ revision, patch }: Revision): boolean {
    if (revision !== this.revision + 1) return false
    this.revision = revision
    if (patch.length === 0) return true
    const [scenario, { corner }] = [this.scenario(), this.navigator.level.settings]
    this.navigator.update(applyPatch(this.navigator.level, patch).level, patch)
    // A run cannot follow a change to its own script, and a playtest's places move with the map's corner.
    const hasMoved = scenario?.playtest && !sameCell(corner, this.navigator.level.settings.corner)
    if (this.scenario() === scenario && !hasMoved) this.transport.playback?.applyEdit(patch)
    else this.transport.reset()
    this.levelChanged()
    return true
  }

  private scenario(): Scenario | null {
    return this.navigator.level.scenarios.get(this.watched.scenarioId ?? '') ?? null
  }

  private watch(changes: Partial<Watch>): void {
    const { scenarioId } = this.watched
    this.watched = { ...this.watched, ...changes }
    if (this.watched.scenarioId !== scenarioId) this.transport.reset()
    if (['focusId', 'thing', 'pointed', 'log', 'view', 'cones'].some((key) => key in changes)) this.refresh('frame')
    for (const answer of ['probe', 'reach', 'lab'] as const) if (answer in changes) this.refresh(answer)
  }

  private levelChanged(): void {
    this.refresh('plans')
    this.refresh('frame')
    if (this.watched.probe) this.refresh('probe')
    for (const answer of SLOW_ANSWERS) this.scheduler.stop(answer)
    clearTimeout(this.quietTimer)
    this.quietTimer = setTimeout(() => SLOW_ANSWERS.forEach((answer) => this.refresh(answer)), QUIET_MS)
  }

  private refresh(answer: Answer): void {
    if (answer === 'frame' && this.frames !== 'idle') this.frames = 'sentAndStale'
    else this.scheduler.start(answer, this.answer(answer), answer === 'plans')
  }

  private *answer(answer: Answer): Task {
    const { navigator, tell, watched } = this
    if (answer === 'plans') yield* this.plans.refresh(navigator)
    if (answer === 'frame') yield* this.answerFrame()
    if (answer === 'probe') tell.probe(this.revision, watched.probe && answerProbe(navigator, watched.probe))
    if (answer === 'reach') tell.reach(this.revision, watched.reach && answerReach(navigator, watched.reach))
    if (answer === 'problems') {
      const problems = yield* findProblemsInSlices(navigator)
      tell.problems(this.revision, problems)
    }
    if (answer === 'lab') {
      const lab = watched.lab && (yield* answerLab(navigator, watched.lab))
      tell.lab(this.revision, lab)
    }
  }

  private *answerFrame(): Task {
    const { playback, status } = this.transport
    const options = { ...this.watched, explains: true }
    const frame = playback ? playback.frame(options) : yield* previewInSlices(this.navigator, this.scenario(), options)
    this.frames = 'sent'
    this.tell.frame(this.revision, frame, status)
    if (!playback || (status?.isPlaying && performance.now() - this.timelineSentAt < TIMELINE_MS)) return
    this.timelineSentAt = performance.now()
    this.tell.timeline(
      this.revision,
      playback.timeline(),
      options.log && playback.journal.page(options.log, playback.tick),
    )
  }
}
