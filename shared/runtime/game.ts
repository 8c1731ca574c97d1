import { TICKS_PER_SECOND } from '../behavior/ticks'
import { clamp, EPSILON } from '../grid/cell'
import { toWorld, type Level } from '../model/level'
import { eventSchema } from '../model/schema'
import { hasLineOfSight } from '../perception/sight'
import { applyEvent } from '../simulation/scenario/events'
import { Simulation } from '../simulation/simulation'
import { spawnPlayer } from '../simulation/world/spawn'
import { FREE_PLAY } from '../simulation/world/world'
import { checked, idOfNamed } from './errors'
import type { Cell, Effect, Game, GameEvent, Npc, Point, Route, Value } from './types'
import { stateNameOf } from '../simulation/brain/state'
import { variableValue } from '../simulation/reactions/values'
import type { PlayerState } from '../simulation/world/state'

/** Keeps a position on the map's far edge inside its last cell. */
const INSET = 1e-6

/** The editor's simulation, with the game in place of a scenario. */
export class RunningGame implements Game {
  readonly width: number
  readonly height: number
  readonly cellSize: number
  private readonly simulation: Simulation
  private ticksDue = 0
  private player: PlayerState | null = null

  constructor(
    private readonly level: Level,
    seed: number,
  ) {
    this.width = level.width
    this.height = level.height
    this.cellSize = level.settings.cellSize
    this.simulation = new Simulation(level, { ...FREE_PLAY, seed })
  }

  get tick(): number {
    return this.simulation.tick
  }

  npcs(): Npc[] {
    return this.simulation.state.npcs.map(
      ({ authored: { id, name, typeId }, x, y, facing, health, brain, senses, transit }) => ({
        id,
        name,
        type: this.typeNamed(typeId),
        x,
        y,
        facing,
        health,
        state: stateNameOf(brain),
        seesPlayer: senses.seesPlayer,
        linkId: transit?.linkId ?? null,
      }),
    )
  }

  step(): GameEvent[] {
    // What was raised between ticks, such as a noise being heard, is reported with the next one.
    const since = this.simulation.marks
    this.simulation.step()
    return [...since, ...this.simulation.marks.splice(0)]
  }

  update(seconds: number): GameEvent[] {
    const events: GameEvent[] = []
    if (seconds > 0 && seconds < Infinity) this.ticksDue += seconds * TICKS_PER_SECOND
    for (; this.ticksDue >= 1 - EPSILON; this.ticksDue--) events.push(...this.step())
    return events
  }

  findRoute(from: Cell, to: Cell, profile?: string): Route {
    const profileId = profile === undefined ? null : idOfNamed(this.level.profiles, profile, 'profile')
    const whole = ([x, y]: Cell): Cell => [Math.floor(x), Math.floor(y)]
    const { route, points, arrivesBy } = this.simulation.navigator.path(profileId, whole(from), whole(to))
    // Copies, as the originals stay in the cache.
    return {
      status: route.status,
      cost: route.cost,
      cells: route.cells.map(whole),
      points: points.map((cell, index) => ({ cell: whole(cell), linkId: arrivesBy[index] })),
    }
  }

  hasLineOfSight(a: Point, b: Point): boolean {
    return hasLineOfSight(this.simulation.sight, this.onMap(a), this.onMap(b))
  }

  toWorld(point: Point): Point {
    return toWorld(this.level, point)
  }

  setPlayer(position: Point | null, crouching = false): void {
    const { state } = this.simulation
    // They keep their keys, and the zones that they are in, from one call to the next.
    this.player ??= state.players.at(0) ?? spawnPlayer(this.level, 1, [0, 0])
    if (position) Object.assign(this.player, this.onMap(position), { gait: crouching ? 'crouch' : 'walk' })
    state.players = position ? [this.player] : []
  }

  variable(name: string, npc?: string): Value {
    const { level, simulation } = this
    const npcId = npc === undefined ? undefined : idOfNamed(level.npcs, npc, 'NPC')
    const owner = simulation.state.npcs.find(({ authored }) => authored.id === npcId) ?? null
    const value = variableValue(simulation, owner, idOfNamed(level.variables, name, 'variable'))
    if (value === undefined) throw new Error(`Each NPC has its own “${name}”. Name the NPC.`)
    return value
  }

  raise(effect: Effect): void {
    applyEvent(this.simulation, checked(eventSchema, effect, effect.type))
  }

  use(): void {
    this.raise({ type: 'use' })
  }

  setDoor(door: string, open: boolean): void {
    this.raise({ type: 'door', doorId: idOfNamed(this.level.doors, door, 'door'), open })
  }

  setLink(link: string, enabled: boolean): void {
    this.raise({ type: 'link', linkId: idOfNamed(this.level.links, link, 'link'), enabled })
  }

  destroy(cell: Cell): void {
    this.raise({ type: 'destroy', cell })
  }

  damage(npc: string, amount: number): void {
    this.raise({
      type: 'damage',
      npcId: idOfNamed(this.level.npcs, npc, 'NPC'),
      amount: Math.min(100, amount),
    })
  }

  makeNoise(cell: Cell, loudness?: number): void {
    this.raise({ type: 'noise', cell, loudness })
  }

  addSmoke(cell: Cell, radius?: number, seconds?: number): void {
    this.raise({ type: 'smoke', cell, radius, seconds })
  }

  private typeNamed(typeId: string | null): Npc['type'] {
    const type = this.level.npcTypes.get(typeId ?? '')
    return type ? { id: type.id, name: type.name } : null
  }

  private onMap({ x, y }: Point): Point {
    if (Number.isNaN(x + y)) throw new RangeError('A position needs numbers for x and y')
    return { x: clamp(x, 0, this.width - INSET), y: clamp(y, 0, this.height - INSET) }
  }
}
