import { toTicks } from '@shared/behavior/ticks'
import { clamp } from '@shared/grid/cell'
import type { Level } from '@shared/model/level'
import type { Scenario } from '@shared/model/schema'
import type { PlaybackStatus } from '@shared/protocol/live'
import { TICKS_PER_SECOND } from '@shared/simulation/frame'
import { FINAL_TICK, Playback } from '@shared/simulation/playback/playback'
import type { Scheduler, Task } from './scheduler'

/** A machine that cannot keep up plays slower, rather than falling ever further behind. */
const MOST_TICKS_OWED = 8
const LEAST_WAIT_MS = 8

/** Plays, pauses and scrubs a run in real time. */
export class Transport {
  playback: Playback | undefined
  private speed = 1
  private clock: NodeJS.Timeout | undefined
  /** The tick at which a scenario pauses of itself. */
  private endTick = FINAL_TICK

  constructor(
    private readonly scheduler: Scheduler,
    private readonly begin: () => [Level, Scenario | null],
    private readonly onChange: () => void,
  ) {}

  get status(): PlaybackStatus | null {
    const { playback, clock } = this
    return playback ? { isPlaying: clock !== undefined, lastTick: playback.lastTick, hash: playback.hash } : null
  }

  /** The run, which begins if there is none. */
  run(): Playback {
    if (this.playback) return this.playback
    const [level, scenario] = this.begin()
    this.endTick = scenario ? toTicks(scenario.seconds) : FINAL_TICK
    return (this.playback = new Playback(level, scenario))
  }

  play(): void {
    const playback = this.run()
    this.stopClock()
    const tickMs = 1000 / (TICKS_PER_SECOND * this.speed)
    let due = performance.now() + tickMs
    const tick = (): void => {
      const now = performance.now()
      const owed = Math.floor((now - due) / tickMs) + 1
      const end = playback.tick < this.endTick ? this.endTick : FINAL_TICK
      due += owed * tickMs
      playback.advance(clamp(owed, 0, Math.min(MOST_TICKS_OWED, end - playback.tick)))
      this.clock = playback.tick < end ? setTimeout(tick, Math.max(LEAST_WAIT_MS, due - performance.now())) : undefined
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

  reset(): void {
    this.stopClock()
    this.playback = undefined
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
    this.scheduler.stop('seek')
  }
}
