import { toSeconds, toTicks } from '../../behavior/ticks'
import { applyPatch, type Patch } from '../../edit/patch'
import { clamp } from '../../grid/cell'
import { byId, cloneLevel, type Level } from '../../model/level'
import { LIMITS } from '../../model/limits'
import { castOf, comingsIn } from '../../model/scenario/cast'
import type { Scenario, ScenarioEvent } from '../../model/schema'
import { captureFrame } from './capture'
import { applyEvent } from '../scenario/events'
import { followEdit } from './follow-edit'
import type { Frame, FrameOptions, Timeline } from '../frame'
import { Simulation } from '../simulation'
import { KEYFRAME_TICKS, Keyframes, type Keyframe } from './keyframes'
import { TimelineLog } from './timeline-log'
import { hasRun } from '../../behavior/tree-state'
import { Journal } from '../explain/journal'
import { whyFrame } from '../explain/report'
import type { NodeRef } from '../explain/types'
import { Witness } from '../explain/witness'
import type { NpcState } from '../world/state'

/** A run ends where the longest scenario does, so that any recording can be kept. */
export const FINAL_TICK = toTicks(LIMITS.seconds)

/** What the designer did during the run. */
type Input = { tick: number; event: ScenarioEvent } | { tick: number; patch: Patch; inverse: Patch }

/** A run that can be played, scrubbed and interfered with. It works on its own copy of the level. */
export class Playback {
  private readonly simulation: Simulation
  private readonly keyframes: Keyframes
  private readonly log = new TimelineLog()
  readonly journal = new Journal()
  private readonly witness: Witness
  private inputs: Input[] = []
  /** How many of the inputs the simulation has had. */
  private applied = 0

  constructor(level: Level, scenario: Scenario | null = null) {
    this.simulation = new Simulation(cloneLevel(level), scenario, { isHeld: true })
    this.witness = new Witness(this.simulation)
    this.simulation.decide()
    this.keyframes = new Keyframes(this.keyframe())
    this.record()
  }

  get tick(): number {
    return this.simulation.tick
  }

  /** The latest tick that has been simulated. */
  get lastTick(): number {
    return this.log.lastTick
  }

  /** Of every tick up to the current one. */
  get hash(): string {
    return this.simulation.hash
  }

  /** The level as it was at the current tick. */
  get level(): Level {
    return this.simulation.level
  }

  /** Whether the level was edited during the run, which a recording cannot hold. */
  get wasEdited(): boolean {
    return this.inputs.some((input) => 'patch' in input)
  }

  get keyframeCount(): number {
    return this.keyframes.count
  }

  frame(options: FrameOptions = {}): Frame {
    const { simulation, witness, journal } = this
    const focusId = (options.explains && options.focusId) || null
    witness.follow(focusId)
    this.recollect(focusId)
    const [frame, npc] = [captureFrame(simulation, options), this.npc(focusId)]
    return npc ? { ...frame, why: whyFrame(simulation, npc, witness, journal, options.pointed) } : frame
  }

  /** Who runs each of these nodes on the current tick. With an id, only that NPC counts. */
  runnersOf(nodes: readonly NodeRef[], onlyId: string | null): { npcId: string; node: NodeRef }[] {
    return this.simulation.state.npcs.flatMap(({ authored: { id: npcId }, brain }) => {
      const runs = ({ treeId, id }: NodeRef): boolean =>
        brain.tree.some(
          (each) => each.id === id && each.tree.id === treeId && hasRun(brain.nodes, each.index, this.tick),
        )
      return (onlyId ?? npcId) === npcId ? nodes.filter(runs).map((node) => ({ npcId, node })) : []
    })
  }

  timeline(): Timeline {
    const { level, scenario } = this.simulation
    const timeline = this.log.timeline(byId(castOf(level, scenario)).map(({ id }) => id))
    if (!scenario.playtest) return timeline
    const { removals } = comingsIn(scenario)
    const lanes = timeline.lanes
      .filter(({ spans }) => spans.length > 0)
      .map((lane) => ({ ...lane, until: Math.min(this.lastTick, toTicks(removals.get(lane.npcId) ?? Infinity)) }))
    return { ...timeline, lanes, players: this.log.players.lanes() }
  }

  /** Plays on. Over ticks that have been played before, the designer's inputs happen again. */
  advance(ticks = 1): void {
    const { simulation } = this
    for (const end = Math.min(FINAL_TICK, this.tick + ticks); this.tick < end;) {
      simulation.step()
      this.applyDueInputs()
      if (this.tick > this.lastTick) this.record()
      else this.witness.take()
      if (this.tick % KEYFRAME_TICKS === 0 && this.keyframes.before(this.tick).state.tick < this.tick) {
        this.keyframes.add(this.keyframe())
      }
    }
  }

  /** Goes to any tick, earlier or later. */
  seek(tick: number): void {
    const target = clamp(Math.round(tick), 0, FINAL_TICK)
    const keyframe = this.keyframes.before(target)
    if (target < this.tick || keyframe.state.tick > this.tick) this.restore(keyframe)
    this.advance(target - this.tick)
  }

  /** Makes an event happen at the current tick, whatever its `at`, and discards the later ticks. */
  inject(event: ScenarioEvent): void {
    this.branch([{ tick: this.tick, event: { ...event, at: toSeconds(this.tick) } }])
  }

  /** Takes an edit of the document in at the current tick, and discards the later ticks. */
  applyEdit(patch: Patch): void {
    this.branch([{ tick: this.tick, patch, inverse: [] }])
  }

  /** The run up to its last tick as a scenario. It replays exactly, unless the level was edited on the way. */
  recording(id: string, name: string): Scenario {
    const { scenario } = this.simulation
    const live = this.inputs.flatMap((input) => ('event' in input ? [input.event] : []))
    const events = [...scenario.events, ...live]
      .filter((event) => toTicks(event.at) <= this.lastTick)
      .sort((a, b) => toTicks(a.at) - toTicks(b.at))
    return { ...scenario, id, name, seconds: toSeconds(Math.max(1, this.lastTick)), events, expectations: [] }
  }

  private branch(added: Input[]): void {
    const { simulation, tick } = this
    // The document still has the edits that were made at later ticks, so they are brought forward, not dropped.
    const edits = this.inputs.splice(this.applied).filter((input) => 'patch' in input)
    this.inputs.push(...edits.map((input) => ({ ...input, tick })), ...added)
    this.keyframes.discardAfter(tick)
    this.log.discardAfter(tick)
    this.journal.discardAfter(tick)
    this.witness.discardAfter(tick)
    simulation.marks = []
    this.applyDueInputs()
    this.record()
  }

  private record(): void {
    const { simulation } = this
    this.log.record(simulation.state, [...simulation.marks, ...this.journal.record(simulation, this.witness.take())])
  }

  private npc(id: string | null): NpcState | undefined {
    return this.simulation.state.npcs.find(({ authored }) => authored.id === id)
  }

  /** Plays again each tick on which one of the NPC's nodes last ran while nobody was noting its reasons. */
  private recollect(id: string | null): void {
    const [npc, now] = [this.npc(id), this.tick]
    const touchedAt = npc?.brain.nodes.touchedAt.slice() ?? []
    const unknown = (): number[] =>
      touchedAt.filter((tick, index) => npc && tick > 0 && !this.witness.reasonOf(npc, index, tick))
    const ticks = [...new Set(unknown())].sort((a, b) => a - b)
    for (const tick of ticks) {
      this.seek(tick - 1)
      this.advance()
      // Asking keeps the reasons that have just been noted.
      unknown()
    }
    if (ticks.length > 0) this.seek(now)
  }

  private applyDueInputs(): void {
    const { simulation, inputs } = this
    for (; this.applied < inputs.length && inputs[this.applied].tick <= this.tick; this.applied++) {
      const input = inputs[this.applied]
      if ('event' in input) {
        applyEvent(simulation, input.event)
      } else {
        const before = simulation.level
        input.inverse = this.patchLevel(input.patch)
        followEdit(simulation, before)
      }
    }
  }

  private patchLevel(patch: Patch): Patch {
    const { navigator } = this.simulation
    const { level, inverse } = applyPatch(navigator.level, patch)
    navigator.update(level, patch, navigator.conditions)
    return inverse
  }

  private keyframe(): Keyframe {
    return { state: this.simulation.copyOfState(), inputs: this.applied }
  }

  private restore({ state, inputs }: Keyframe): void {
    while (this.applied > inputs) {
      const input = this.inputs[--this.applied]
      if ('patch' in input) this.patchLevel(input.inverse)
    }
    while (this.applied < inputs) {
      const input = this.inputs[this.applied++]
      if ('patch' in input) input.inverse = this.patchLevel(input.patch)
    }
    this.simulation.restore(state)
    this.applyDueInputs()
  }
}
