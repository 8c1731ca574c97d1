import { toTicks, TICKS_PER_SECOND } from '@shared/behavior/ticks'
import { clamp } from '@shared/grid/cell'
import type { Level } from '@shared/model/level'
import type { Scenario } from '@shared/model/schema'
import type { PlaybackStatus, Watch } from '@shared/protocol/live'
import { FINAL_TICK, Playback } from '@shared/simulation/playback/playback'
import type { Scheduler, Task } from './scheduler'

/** A machine that cannot keep up plays slower, rather than falling ever further behind. */
const MOST_TICKS_OWED = 8
const LEAST_WAIT_MS = 8
/** How far past what has been played a decision is looked for, where no scenario's end says. */
const LOOK_AHEAD_TICKS = toTicks(60)

/** Plays, pauses and scrubs a run in real time. */
export class Transport {
  playback: Playback | undefined
  private speed = 1
  private clock: NodeJS.Timeout | undefined
  /** The tick at which a scenario pauses of itself. */
  private endTick = FINAL_TICK
  private pausedBy: PlaybackStatus['pausedBy'] = null
  /** Ends a search for a decision that something else has overtaken. */
  private endSearch: ((isFound: boolean) => void) | undefined

  constructor(
    private readonly scheduler: Scheduler,
    private readonly begin: () => [Level, Scenario | null],
    private readonly onChange: () => void,
    private readonly watched: () => Pick<Watch, 'breakpoints' | 'focusId'>,
  ) {}

  get status(): PlaybackStatus | null {
    const { playback, clock, pausedBy } = this
    return playback
      ? { isPlaying: clock !== undefined, lastTick: playback.lastTick, hash: playback.hash, pausedBy }
      : null
  }

  /** The run, which begins if there is none. */
  run(): Playback {
    return this.playback ?? this.start(...this.begin())
  }

  rehearse(scenario: Scenario): void {
    this.stopClock()
    this.start(this.begin()[0], scenario)
    this.onChange()
  }

  private start(level: Level, scenario: Scenario | null): Playback {
    this.endTick = scenario ? toTicks(scenario.seconds) : FINAL_TICK
    return (this.playback = new Playback(level, scenario))
  }

  play(): void {
    const [isNew, playback] = [!this.playback, this.run()]
    this.stopClock()
    if (isNew) this.pausedBy = this.atBreakpoints().at(0) ?? null
    if (this.pausedBy) return this.onChange()
    const tickMs = 1000 / (TICKS_PER_SECOND * this.speed)
    let due = performance.now() + tickMs
    const tick = (): void => {
      const now = performance.now()
      const owed = Math.floor((now - due) / tickMs) + 1
      const end = playback.tick < this.endTick ? this.endTick : FINAL_TICK
      due += owed * tickMs
      this.advance(clamp(owed, 0, Math.min(MOST_TICKS_OWED, end - playback.tick)))
      this.clock =
        playback.tick < end && !this.pausedBy
          ? setTimeout(tick, Math.max(LEAST_WAIT_MS, due - performance.now()))
          : undefined
      if (owed > 0) this.onChange()
    }
    this.clock = setTimeout(tick, tickMs)
    this.onChange()
  }

  pause(): void {
    this.stopClock()
    this.onChange()
  }

  setSpeed(speed: number): void {
    this.speed = speed
    if (this.clock) this.play()
  }

  seek(tick: number): void {
    this.stopClock()
    this.scheduler.start('seek', this.travel(this.run(), clamp(Math.round(tick), 0, FINAL_TICK)))
  }

  step(ticks: number): void {
    this.stopClock()
    this.run().seek(this.run().tick + ticks)
    this.onChange()
  }

  seekDecision(npcId: string, direction: -1 | 1): Promise<boolean> {
    this.stopClock()
    return new Promise((resolve) => {
      this.endSearch = resolve
      this.scheduler.start('seek', this.findDecision(this.run(), npcId, direction))
    })
  }

  reset(): void {
    this.stopClock()
    this.playback = undefined
    this.onChange()
  }

  private atBreakpoints(): NonNullable<PlaybackStatus['pausedBy']>[] {
    const { breakpoints, focusId } = this.watched()
    return breakpoints.length > 0 ? this.run().runnersOf(breakpoints, focusId) : []
  }

  /** Stops early on the tick on which someone begins to run a node that has a breakpoint. */
  private advance(ticks: number): void {
    for (let count = 0; count < ticks && !this.pausedBy; count++) {
      const before = this.atBreakpoints()
      this.run().advance()
      const isNew = ({ npcId, node }: (typeof before)[number]): boolean =>
        !before.some((other) => other.npcId === npcId && other.node === node)
      this.pausedBy = this.atBreakpoints().find(isNew) ?? null
    }
  }

  private *findDecision(playback: Playback, npcId: string, direction: -1 | 1): Task {
    const { tick: start, lastTick, journal } = playback
    const hasEnd = start < this.endTick && this.endTick < FINAL_TICK
    const end = hasEnd ? this.endTick : Math.min(FINAL_TICK, lastTick + LOOK_AHEAD_TICKS)
    let found = journal.decisionFrom(npcId, start, direction)
    if (found === undefined && direction > 0) playback.seek(lastTick)
    while (found === undefined && direction > 0 && playback.tick < end) {
      playback.advance()
      found = journal.decisionFrom(npcId, start, direction)
      yield
    }
    playback.seek(found ?? start)
    this.endSearch?.(found !== undefined)
    this.onChange()
  }

  /** Ticks that were never played take time, so they go in slices. */
  private *travel(playback: Playback, tick: number): Task {
    playback.seek(Math.min(tick, playback.lastTick))
    while (playback.tick < tick) {
      playback.advance()
      yield
    }
    this.onChange()
  }

  private stopClock(): void {
    clearTimeout(this.clock)
    this.clock = undefined
    this.pausedBy = null
    this.endSearch?.(true)
    this.scheduler.stop('seek')
  }
}
