import { TICKS_PER_SECOND, toSeconds } from '../behavior/ticks'
import { clamp, clampPoint, EPSILON } from '../grid/cell'
import { itemSchemaOf, type Level } from '../model/level'
import { LIMITS } from '../model/limits'
import type { GameInput } from '../model/scenario/playtest'
import type { Scenario } from '../model/schema'
import { readWorld, writeWorld } from '../simulation/saving/world-layout'
import { askedOf } from '../simulation/scenario/answers'
import { applyInput } from '../simulation/scenario/inputs'
import { Simulation } from '../simulation/simulation'
import { isNpc, type Actor, type NpcState, type OwnCode, type OwnLeaf } from '../simulation/world/state'
import { FREE_PLAY } from '../simulation/world/world'
import { checked, inRange, parsed, pointIn } from './errors'
import { EventWatch } from './events'
import { callOf, codeByNode, type NodeCode } from './own-code'
import { Recorder } from './recorder'
import { readSave, saveText, ValueList } from './save'
import type { Game, GameEvent, GameOptions, NodeCall, Point, Pose, Status } from './types'
import { npcView, poseBetween } from './views'
import { unit } from '../simulation/movement/right-of-way'

type Untimed<Each = GameInput> = Each extends GameInput ? Omit<Each, 'at'> : never

function scenarioFor(level: Level, { scenario, seed = 1, players, record }: GameOptions): Scenario {
  if (scenario !== undefined && record)
    throw new Error('A scenario is a recording already, so “record” cannot go with it.')
  if (scenario !== undefined) return checked(itemSchemaOf('scenarios'), parsed(scenario, 'scenario'), 'scenario')
  const free = { ...FREE_PLAY, seed: inRange(seed, 'seed', -Infinity, Infinity) >>> 0 }
  if (!players) return free
  inRange(players.length, 'players.length', 0, LIMITS.players)
  const starts = players.map((start) => clampPoint(level, pointIn(start)))
  return { ...free, playtest: { corner: [0, 0], players: starts, inputs: [], answers: [], ticks: 0, hash: '' } }
}

/** The clock of a game's run, and the one way in for all that the game does to it. */
export class Run implements OwnCode {
  readonly simulation: Simulation
  /** How many ids it has given to spawned NPCs. */
  spawned = 0
  private readonly code: Map<string, NodeCode>
  private readonly mostTicksDue: number
  private readonly previous = new Map<Actor, Pose>()
  private recorder: Recorder | undefined
  private watch: EventWatch
  private untold: GameEvent[] = []
  private ticksDue = 0
  /** False in a game that only steps, which draws each tick as it is. */
  private isBetweenTicks = false
  /** During a tick, what the game's nodes have asked for, and what they have thrown. */
  private inTick: { inputs: Untimed[]; errors: unknown[] } | undefined

  constructor(
    private readonly game: Game,
    level: Level,
    private readonly options: GameOptions,
  ) {
    const { catchUpSeconds = 0.25 } = options
    this.mostTicksDue = inRange(catchUpSeconds, 'catchUpSeconds', toSeconds(1), Infinity) * TICKS_PER_SECOND
    this.code = codeByNode(level, options)
    this.simulation = new Simulation(level, scenarioFor(level, options), { isHeld: true })
    if (this.code.size > 0) this.simulation.ownCode = this
    this.watch = new EventWatch(this.simulation)
  }

  /** Runs tick 0, or takes up the save. The game's nodes may use the game by then. */
  begin(): void {
    const { simulation } = this
    const { saved, record } = this.options
    if (saved === undefined) {
      if (record) this.recorder = Recorder.start(simulation)
      return this.guarded(() => simulation.decide())
    }
    const input = readSave(simulation.level, saved)
    readWorld(input, simulation)
    simulation.scenario = { ...simulation.scenario, seed: input.whole() }
    this.spawned = input.whole()
    const recording = input.text()
    if (record && !recording)
      throw new Error('A playtest begins at tick 0, and the run that was saved was not recording.')
    if (record) this.recorder = new Recorder(JSON.parse(recording), simulation.tick)
    this.watch = new EventWatch(simulation)
  }

  send(untimed: Untimed): void {
    if (this.inTick) return void this.inTick.inputs.push(untimed)
    const input = { ...untimed, at: toSeconds(this.simulation.tick) }
    this.recorder?.input(input)
    applyInput(this.simulation, input)
    for (const actor of input.type === 'teleport' ? this.previous.keys() : [])
      if (isNpc(actor) && 'npcId' in input && actor.authored.id === input.npcId) this.previous.delete(actor)
  }

  /** What the game's nodes have asked for on this tick, which has yet to happen. */
  get waiting(): readonly Untimed[] {
    return this.inTick?.inputs ?? []
  }

  /** A game steers on every frame, and only a change is worth recording. */
  steer(number: number, direction: Point): void {
    const player = this.simulation.state.players.find((each) => each.number === number)
    const { x, y } = unit(direction.x, direction.y)
    const isFree = player && !player.trip && !player.placedAt && player.step >= player.script.length
    if (this.inTick || !isFree || x !== player.steer.x || y !== player.steer.y)
      this.send({ type: 'head', player: number, ...direction })
  }

  /** What was raised between ticks, such as a noise being heard, is reported with the next one. */
  step(): GameEvent[] {
    const { simulation, previous } = this
    this.refuseInTick('step')
    this.untold.push(...this.watch.take())
    this.recorder?.beforeStep(simulation)
    previous.clear()
    for (const actor of [...simulation.state.npcs, ...simulation.state.players])
      if (!actor.transit) previous.set(actor, { x: actor.x, y: actor.y, facing: actor.facing })
    this.guarded(() => simulation.step())
    return [...this.untold.splice(0), ...this.watch.take()]
  }

  /** Calls `step` for each tick that is due after this many more seconds. */
  advance(seconds: number, step: () => void): void {
    if (seconds > 0 && seconds < Infinity) this.ticksDue += Math.min(this.mostTicksDue, seconds * TICKS_PER_SECOND)
    while (this.ticksDue >= 1 - EPSILON) {
      this.ticksDue--
      step()
    }
    this.isBetweenTicks = true
  }

  poseOf(actor: Actor): Pose {
    const from = this.isBetweenTicks && (isNpc(actor) || !actor.placedAt) && this.previous.get(actor)
    return from
      ? poseBetween(from, actor, clamp(this.ticksDue, 0, 1))
      : { x: actor.x, y: actor.y, facing: actor.facing }
  }

  answer(npc: NpcState, node: OwnLeaf, isStart: boolean): Status | undefined {
    const code = this.code.get(node.own?.id ?? '')
    if (!code) return undefined
    const status = this.call(npc, node, isStart, code.tick) ?? 'failure'
    this.recorder?.answer(this.simulation.tick, askedOf(npc, node), status)
    return status
  }

  halt(npc: NpcState, node: OwnLeaf): void {
    const halt = this.code.get(node.own?.id ?? '')?.halt
    if (halt) this.call(npc, node, false, halt)
  }

  save(): string {
    const [{ simulation }, out] = [this, new ValueList()]
    this.refuseInTick('save')
    writeWorld(out, simulation)
    out.whole(simulation.scenario.seed)
    out.whole(this.spawned)
    out.text(this.recorder?.text(simulation) ?? '')
    return saveText(simulation.level, out)
  }

  playtest(): string {
    this.refuseInTick('playtest')
    if (!this.recorder) throw new Error('Start the game with “record: true” to have a playtest.')
    return this.recorder.text(this.simulation)
  }

  private call<Result>(
    npc: NpcState,
    node: OwnLeaf,
    isStart: boolean,
    code: (call: NodeCall) => Result,
  ): Result | undefined {
    const { game, simulation } = this
    try {
      return code(callOf(game, simulation, npc, node, isStart, () => npcView(simulation, npc, this.poseOf(npc))))
    } catch (error) {
      return void this.inTick?.errors.push(error)
    }
  }

  /** A node that throws fails, and its error waits for the end of the tick, so that the run stays whole. */
  private guarded(tick: () => void): void {
    const { inputs, errors } = (this.inTick = { inputs: [], errors: [] })
    tick()
    this.inTick = undefined
    for (const input of inputs) this.send(input)
    if (errors.length > 0) throw errors[0]
  }

  private refuseInTick(method: string): void {
    if (this.inTick)
      throw new Error(`${method}() cannot be called from one of the game's nodes, which run during a tick.`)
  }
}
