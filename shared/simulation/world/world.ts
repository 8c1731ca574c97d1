import { cellIndex } from '../../grid/cell'
import { makeItem, type Level, type TableName } from '../../model/level'
import type { Door, Effect, Lamp, Link, Prop, Scenario } from '../../model/schema'
import { conditionsOf, type Conditions, type Switches } from '../../navigation/conditions'
import type { Navigator } from '../../navigation/navigator'
import { SightGrid } from '../../perception/sight-grid'
import type { Mark, MarkType } from '../frame'
import { cellsUnder } from '../../perception/cloud-cells'
import type { Cloud } from './clouds'
import { firstState } from './spawn'
import {
  isNpc,
  type Actor,
  type Cause,
  type NpcState,
  type OwnCode,
  type PlayerState,
  type Raised,
  type WorldState,
} from './state'
import { withEntry, type Influence } from '../reactions/state'
import type { Leaves, TreeRun } from '../../behavior/interpreter'

/** What runs when no scenario is chosen: the level as it stands. */
export const FREE_PLAY: Scenario = makeItem('scenarios', { id: 'free-play', name: '' })

/** An effect that left no mark, or a player who has gone as far along a step of their script as they can. */
export type Setback = { effect: Effect; cause: Cause } | { player: PlayerState }

/** The state of a run, with the maps that follow from it. */
export class World implements Switches {
  state: WorldState
  sight: SightGrid
  /** What has happened on the current tick. */
  marks: Mark[] = []
  /** It is empty between ticks. */
  raised: Raised[] = []
  /** Plays the own nodes that a game has code for. */
  ownCode: OwnCode | undefined
  /** Runs the trees in place of the plain interpreter, for whoever wants to watch them. */
  runTree: ((npc: NpcState, leaves: Leaves) => TreeRun) | undefined
  /** For whoever wants to know what may not have gone as it was meant to. */
  onSetback: ((setback: Setback) => void) | undefined
  private cloudCells = new Map<number, Set<number>>()
  private down: { state: WorldState; tick: number; npcs: NpcState[] } | undefined

  constructor(
    readonly navigator: Navigator,
    public scenario: Scenario,
  ) {
    this.state = firstState(navigator, scenario)
    this.sight = new SightGrid(navigator.level, navigator.conditions)
  }

  get level(): Level {
    return this.navigator.level
  }

  /** `player` is the one that an NPC's mark concerns. */
  mark(type: MarkType, actor: Actor | null = null, subject?: Mark['subject'], player?: PlayerState): void {
    const mark: Mark = { tick: this.state.tick, type, npcId: isNpc(actor) ? actor.authored.id : null }
    const concerned = isNpc(actor) ? player : (actor ?? player)
    if (subject) mark.subject = { id: subject.id, name: subject.name }
    if (concerned) mark.player = concerned.number
    this.marks.push(mark)
  }

  /** Keeps for Outcome what was last done to an item, and by what. */
  note(table: TableName, id: string, what: Influence['what'], { name }: Pick<Cause, 'name'>, ability?: string): void {
    const { state } = this
    state.influences = withEntry(state.influences, `${table} ${id}`, { what, by: name, tick: state.tick, ability })
  }

  /** Has the effects happen at the end of this tick. */
  raise(effects: readonly Effect[], cause: Cause): void {
    if (effects.length > 0) this.raised.push({ effects, cause })
  }

  /** The NPCs who were down when this was first asked on this tick. */
  bodies(): readonly NpcState[] {
    const { state } = this
    if (this.down?.state !== state || this.down.tick !== state.tick)
      this.down = { state, tick: state.tick, npcs: state.npcs.filter((npc) => npc.health === 0 && !npc.inReserve) }
    return this.down.npcs
  }

  isDoorOpen(door: Door): boolean {
    return this.state.doorsOpen.get(door.id) ?? door.open
  }

  isLinkEnabled(link: Link): boolean {
    return this.state.linksEnabled.get(link.id) ?? link.enabled
  }

  opensFor(door: Door): Door['opensFor'] {
    return this.state.doorLocks.get(door.id) ?? door.opensFor
  }

  isLampOn(lamp: Lamp): boolean {
    return this.state.lampsEnabled.get(lamp.id) ?? lamp.enabled
  }

  isPropEnabled(prop: Prop): boolean {
    return this.state.propsEnabled.get(prop.id) ?? prop.enabled
  }

  /** Call after smoke has come or gone. */
  refreshSight(): void {
    const { conditions } = this.navigator
    this.spreadClouds(conditions)
    const smoke = this.state.clouds.flatMap((cloud) => (cloud.type === 'smoke' ? [...this.cellsOf(cloud)] : []))
    this.sight = new SightGrid(this.level, conditions, smoke)
  }

  /** Call after a door, a link, a lamp, a wall or a hazard has changed. */
  refreshMaps(): void {
    const { level, state } = this
    const conditions = conditionsOf(level, this, new Set(state.destroyed.map((cell) => cellIndex(level, cell))))
    this.spreadClouds(conditions)
    const addedCost = new Map<number, number>()
    for (const cloud of state.clouds) {
      for (const cell of cloud.cost > 0 ? this.cellsOf(cloud) : [])
        addedCost.set(cell, (addedCost.get(cell) ?? 0) + cloud.cost)
    }
    this.navigator.setConditions({ ...conditions, addedCost })
    this.refreshSight()
  }

  /** By index. */
  cellsOf({ serial }: Cloud): ReadonlySet<number> {
    return this.cloudCells.get(serial) ?? new Set()
  }

  private spreadClouds(conditions: Conditions): void {
    const { clouds } = this.state
    const walls = clouds.length > 0 ? new SightGrid(this.level, conditions) : this.sight
    this.cloudCells = new Map(clouds.map((cloud) => [cloud.serial, cellsUnder(cloud, walls)]))
  }
}
