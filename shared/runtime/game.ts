import { normalizeDegrees } from '../grid/angles'
import { isOnMap } from '../grid/cell'
import { type Level } from '../model/level'
import { LIMITS } from '../model/limits'
import { gait as gaitField } from '../model/scenario/events'
import { arrivalSchema } from '../model/scenario/playtest'
import { endOfMove } from '../simulation/movement/player'
import type { PlayerState } from '../simulation/world/state'
import { eventFrom } from './effects'
import { cellIn, checked, idOfNamed, inRange, pointIn } from './errors'
import { isOfLane } from './events'
import { LevelInPlay } from './level-in-play'
import { Run } from './run'
import type { Cell, Effect, Gait, Game, GameEvent, GameOptions, Point, SpawnOptions, Value } from './types'

const numberIn = (player: number): number => Math.floor(inRange(player, 'player', 1, LIMITS.players))
const gaitIn = (gait: Gait): Gait => checked(gaitField.schema, gait, 'gait')
const facingIn = (facing: number): number => normalizeDegrees(inRange(facing, 'facing', -1e9, 1e9))

/** The editor's simulation, with the game in place of a scenario. It checks each argument, and hands the rest to its run. */
export class RunningGame extends LevelInPlay implements Game {
  protected readonly run: Run
  private listeners: { type: string; listener(event: GameEvent): void }[] = []

  constructor(
    level: Level,
    options: GameOptions,
    private readonly givesEveryEvent: boolean,
  ) {
    super(level)
    this.run = new Run(this, level, options)
    this.run.begin()
  }

  step(): GameEvent[] {
    const events = this.run.step()
    for (const event of events)
      for (const { type, listener } of this.listeners) if (type === event.type) listener(event)
    return this.givesEveryEvent ? events : events.filter((event) => !isOfLane(event))
  }

  update(seconds: number): GameEvent[] {
    const events: GameEvent[][] = []
    this.run.advance(seconds, () => events.push(this.step()))
    return events.flat()
  }

  on<Type extends GameEvent['type']>(
    type: Type,
    listener: (event: Extract<GameEvent, { type: Type }>) => void,
  ): () => void {
    const entry = { type, listener }
    this.listeners = [...this.listeners, entry]
    return () => void (this.listeners = this.listeners.filter((each) => each !== entry))
  }

  addPlayer(position: Point): number {
    const { players, absent } = this.world.state
    const number = 1 + Math.max(0, ...[...players, ...absent].map((player) => player.number), ...this.joining())
    if (number > LIMITS.players)
      throw new RangeError(`A level has at most ${LIMITS.players} players. Bring one back with placePlayer.`)
    this.placePlayer(position, 'walk', number)
    return number
  }

  removePlayer(player = 1): void {
    this.run.send({ type: 'leave', player: numberIn(player) })
  }

  placePlayer(position: Point, gait: Gait = 'walk', player = 1): void {
    this.run.send({ type: 'place', player: numberIn(player), ...this.onMap(position), gait: gaitIn(gait) })
  }

  slidePlayer(move: Point, gait: Gait = 'walk', player = 1): Point {
    const [x, y] = [pointIn(move).x, move.y].map((part) => inRange(part, 'move', -LIMITS.side, LIMITS.side))
    const end = endOfMove(this.world, this.playerNumbered(player), { x, y })
    this.placePlayer(end, gait, player)
    return end
  }

  steerPlayer(direction: Point, gait: Gait = 'walk', player = 1): void {
    const [x, y] = [pointIn(direction).x, direction.y].map((part) => inRange(part, 'direction', -1e6, 1e6))
    this.setGait(gait, player)
    this.run.steer(player, { x, y })
  }

  sendPlayer(cell: Cell, gait: Gait = 'walk', player = 1): void {
    this.setGait(gait, player)
    this.raise({ type: 'goTo', cell, player })
  }

  setPlayer(position: Point | null, crouching = false): void {
    if (position) this.placePlayer(position, crouching ? 'crouch' : 'walk')
    else if (this.joining().includes(1) || this.world.state.players.some(({ number }) => number === 1))
      this.removePlayer()
  }

  setPlayerHealth(health: number, player = 1): void {
    this.run.send({
      type: 'playerHealth',
      player: this.present(player),
      health: inRange(health, 'health', 0, 100),
    })
  }

  use(player = 1): void {
    this.raise({ type: 'use', player: this.present(player) })
  }

  throwNoise(cell: Cell, player = 1): void {
    this.raise({ type: 'throw', cell, player: this.present(player) })
  }

  takeDown(player = 1): void {
    this.raise({ type: 'takeDown', player: this.present(player) })
  }

  spawn(type: string, cell: Cell, { name, facing = 0, route, tags }: SpawnOptions = {}): string {
    const { level, run } = this
    const typeId = idOfNamed(level.npcTypes, type, 'NPC type')
    if (!isOnMap(level, cellIn(cell))) throw new RangeError(`The cell ${String(cell)} is off the map.`)
    inRange(this.world.state.npcs.length + 1, 'the number of NPCs', 0, LIMITS.objects)
    const routeId = route === undefined ? null : idOfNamed(level.patrolRoutes, route, 'patrol route')
    let npcId: string
    do npcId = `spawned-${++run.spawned}`
    while (level.npcs.has(npcId))
    const arrival = {
      npcId,
      name: name ?? npcId,
      typeId,
      cell: cellIn(cell),
      facing: Math.floor(facingIn(facing)),
      routeId,
      tags,
    }
    run.send({ type: 'spawn', arrival: checked(arrivalSchema, arrival) })
    return npcId
  }

  remove(npc: string): void {
    this.run.send({ type: 'remove', npcId: this.idOfNpc(npc) })
  }

  teleport(npc: string, position: Point, facing?: number): void {
    this.put('teleport', npc, position, facing)
  }

  placeNpc(npc: string, position: Point, facing?: number): void {
    this.put('report', npc, position, facing)
  }

  setHealth(npc: string, health: number): void {
    this.run.send({ type: 'npcHealth', npcId: this.idOfNpc(npc), health: inRange(health, 'health', 0, 100) })
  }

  setVariable(name: string, value: Value, npc?: string): void {
    const isPlace = typeof value === 'object'
    const effect = { type: 'setVariable', variableId: name, value: isPlace ? { place: '@here' } : value, npcId: npc }
    this.send(effect, 1, isPlace && value ? cellIn(value) : null)
  }

  raise(effect: Effect, player = 1): void {
    this.send(effect, numberIn(player), null)
  }

  setDoor(door: string, open: boolean): void {
    this.raise({ type: 'door', doorId: door, open })
  }

  setLink(link: string, enabled: boolean): void {
    this.raise({ type: 'link', linkId: link, enabled })
  }

  destroy(cell: Cell): void {
    this.raise({ type: 'destroy', cell })
  }

  damage(npc: string, amount: number): void {
    this.raise({ type: 'damage', npcId: String(npc), amount: Math.min(100, amount) })
  }

  makeNoise(cell: Cell, loudness?: number): void {
    this.raise({ type: 'noise', cell, loudness })
  }

  addSmoke(cell: Cell, radius?: number, seconds?: number): void {
    this.raise({ type: 'smoke', cell, radius, seconds })
  }

  save(): string {
    return this.run.save()
  }

  playtest(): string {
    return this.run.playtest()
  }

  private send(effect: Effect, player: number, cell: Cell | null): void {
    this.run.send({ type: 'raise', player, cell, event: eventFrom(this.world, effect, (name) => this.idOfNpc(name)) })
  }

  private put(type: 'teleport' | 'report', npc: string, position: Point, facing: number | undefined): void {
    this.run.send({
      type,
      npcId: this.idOfNpc(npc),
      ...this.onMap(position),
      facing: facing === undefined ? null : facingIn(facing),
    })
  }

  private setGait(gait: Gait, player: number): void {
    if (this.joining().includes(player) || this.playerNumbered(player).gait !== gait)
      this.raise({ type: 'gait', gait, player })
  }

  private idOfNpc(name: string): string {
    return this.arriving(name) ?? this.npcNamed(name).authored.id
  }

  /** The id of the NPC of this very name or id that a node has spawned on this tick. */
  private arriving(name: string): string | undefined {
    const arrivals = this.run.waiting.flatMap((input) => (input.type === 'spawn' ? input.arrival : []))
    return arrivals.find((arrival) => arrival.npcId === name || arrival.name === name)?.npcId
  }

  /** The players whom a node has placed on this tick. */
  private joining(): number[] {
    return this.run.waiting.flatMap((input) => (input.type === 'place' ? input.player : []))
  }

  private present(number: number): number {
    return this.joining().includes(number) ? number : this.playerNumbered(number).number
  }

  private playerNumbered(number: number): PlayerState {
    const player = this.world.state.players.find((each) => each.number === number)
    if (!player) throw new Error(`There is no player ${number} in the level. Add one with addPlayer or placePlayer.`)
    return player
  }
}
