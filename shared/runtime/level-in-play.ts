import { clampPoint } from '../grid/cell'
import { byId, toWorld, type Level } from '../model/level'
import { hasLineOfSight } from '../perception/sight'
import { variableValue } from '../simulation/reactions/values'
import { digestOf } from '../simulation/saving/world-layout'
import type { Simulation } from '../simulation/simulation'
import type { NpcState } from '../simulation/world/state'
import { cellIn, idOfNamed, pointIn } from './errors'
import type { Run } from './run'
import type { Cell, Door, Lamp, Npc, Player, Point, Prop, Properties, Route, Value } from './types'
import { byName, doorView, lampView, npcView, playerView, propView } from './views'

/** The half of a game that only reads. */
export abstract class LevelInPlay {
  readonly width: number
  readonly height: number
  readonly cellSize: number
  readonly properties: Properties
  protected abstract readonly run: Run

  constructor(protected readonly level: Level) {
    this.width = level.width
    this.height = level.height
    this.cellSize = level.settings.cellSize
    this.properties = byName(level.settings.properties)
  }

  get tick(): number {
    return this.world.tick
  }

  get hash(): string {
    return this.world.hash
  }

  protected get world(): Simulation {
    return this.run.simulation
  }

  digest(): string {
    return digestOf(this.world)
  }

  npcs(): Npc[] {
    return this.world.state.npcs.map((npc) => npcView(this.world, npc, this.run.poseOf(npc)))
  }

  npc(name: string): Npc {
    const npc = this.npcNamed(name)
    return npcView(this.world, npc, this.run.poseOf(npc))
  }

  players(): Player[] {
    return this.world.state.players.map((player) => playerView(player, this.run.poseOf(player)))
  }

  doors(): Door[] {
    return byId(this.level.doors).map((door) => doorView(this.world, door))
  }

  props(): Prop[] {
    return byId(this.level.props).map((prop) => propView(this.world, prop))
  }

  lamps(): Lamp[] {
    return byId(this.level.lamps).map((lamp) => lampView(this.world, lamp))
  }

  variable(name: string, npc?: string): Value {
    const owner = npc === undefined ? null : this.npcNamed(npc)
    const value = variableValue(this.world, owner, idOfNamed(this.level.variables, name, 'variable'))
    if (value === undefined) throw new Error(`Each NPC has its own “${name}”. Name the NPC.`)
    return Array.isArray(value) ? [...value] : value
  }

  findRoute(from: Cell, to: Cell, profile?: string): Route {
    const profileId = profile === undefined ? null : idOfNamed(this.level.profiles, profile, 'profile')
    const { route, points, arrivesBy } = this.world.navigator.path(profileId, cellIn(from), cellIn(to))
    // Copies, as the originals stay in the cache.
    return {
      status: route.status,
      cost: route.cost,
      cells: route.cells.map(cellIn),
      points: points.map((cell, index) => ({ cell: cellIn(cell), linkId: arrivesBy[index] })),
    }
  }

  hasLineOfSight(a: Point, b: Point): boolean {
    return hasLineOfSight(this.world.sight, this.onMap(a), this.onMap(b))
  }

  isBlocked(cell: Cell): boolean {
    return !this.world.navigator.walls().isOpen(...cellIn(cell))
  }

  toWorld(point: Point): Point {
    return toWorld(this.level, point)
  }

  protected onMap(point: Point): Point {
    return clampPoint(this.level, pointIn(point))
  }

  protected npcNamed(name: string): NpcState {
    const { npcs } = this.world.state
    const byItsId = npcs.find(({ authored }) => authored.id === name)
    if (byItsId && !npcs.some(({ authored }) => authored.name === name && authored.id !== name)) return byItsId
    const id = idOfNamed(new Map(npcs.map(({ authored }) => [authored.id, authored])), name, 'NPC')
    return npcs[npcs.findIndex(({ authored }) => authored.id === id)]
  }
}
