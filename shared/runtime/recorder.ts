import { toTicks } from '../behavior/ticks'
import { LIMITS } from '../model/limits'
import { PLAYTEST_FORMAT, type Answer, type GameInput, type PlaytestFile } from '../model/scenario/playtest'
import { keyOfAsked, type Asked } from '../simulation/scenario/answers'
import type { Simulation } from '../simulation/simulation'
import type { Point, Status } from './types'

/** It ends this far short of the limit, which leaves room for the rest of its last tick. */
const MOST_KEPT = LIMITS.inputs - 4 * LIMITS.objects

/** Keeps what the editor needs to play a game's run again. It ends where the longest scenario does. */
export class Recorder {
  private readonly lastAnswers: Map<string, Status>
  private hasEnded: boolean

  /** Goes on from `file` at this tick. */
  constructor(
    private readonly file: PlaytestFile,
    tick = 0,
  ) {
    this.hasEnded = file.ticks < tick
    this.lastAnswers = new Map(file.answers.map((answer) => [keyOfAsked(answer), answer.status]))
  }

  static start({ level, scenario: { seed }, state }: Simulation): Recorder {
    const players = state.players.map(({ x, y }): Point => ({ x, y }))
    return new Recorder({
      ...PLAYTEST_FORMAT,
      level: level.settings.name,
      seed,
      ticks: 0,
      hash: '',
      players,
      inputs: [],
      answers: [],
    })
  }

  input(input: GameInput): void {
    if (this.hasEnded) return
    const { inputs } = this.file
    // A game places its players on every frame, and only the last before a tick counts.
    // The first is kept too, as it may be the one that added them.
    const same: number[] = []
    for (let index = inputs.length - 1; input.type === 'place' && index >= 0; index--) {
      const earlier = inputs[index]
      if (earlier.type !== 'place' || earlier.at !== input.at) break
      if (earlier.player === input.player) same.push(index)
    }
    if (same.length > 1) return void (inputs[same[0]] = input)
    inputs.push(input)
  }

  answer(tick: number, asked: Asked, status: Answer['status']): void {
    if (this.hasEnded || this.lastAnswers.get(keyOfAsked(asked)) === status) return
    this.lastAnswers.set(keyOfAsked(asked), status)
    this.file.answers.push({ tick, ...asked, status })
  }

  beforeStep(simulation: Simulation): void {
    const { inputs, answers } = this.file
    if (
      this.hasEnded ||
      (simulation.tick < toTicks(LIMITS.seconds) && Math.max(inputs.length, answers.length) < MOST_KEPT)
    )
      return
    this.catchUp(simulation)
    this.hasEnded = true
  }

  text(simulation: Simulation): string {
    this.catchUp(simulation)
    return JSON.stringify(this.file)
  }

  private catchUp({ tick, hash }: Simulation): void {
    if (!this.hasEnded) Object.assign(this.file, { ticks: tick, hash })
  }
}
