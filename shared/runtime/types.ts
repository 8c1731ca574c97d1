// The runtime's public types. They import nothing, so that they ship as they stand.

/** `[0, 0]` is the top left cell, and y grows downward. */
export type Cell = [x: number, y: number]

/** A position in cells: the centre of cell `[0, 0]` is `(0.5, 0.5)`. */
export interface Point {
  x: number
  y: number
}

export interface Route {
  /** `snapped` (the goal is blocked) and `partial` (it is cut off) end at the nearest reachable cell. */
  status: 'complete' | 'snapped' | 'partial' | 'invalid'
  cost: number
  cells: Cell[]
  /** What an NPC walks, straight from one to the next. `linkId` names the link that leads to the point. */
  points: { cell: Cell; linkId: string | null }[]
}

export interface Pose extends Point {
  /** Degrees, 0 toward +x and 90 toward +y. */
  facing: number
}

export interface Named {
  id: string
  name: string
}

/** Custom properties, by name. */
export type Properties = Record<string, boolean | number | string>

export type Gait = 'walk' | 'run' | 'crouch'

export interface Npc extends Named, Pose {
  /** Null for an NPC with no type. */
  type: Named | null
  health: number
  /** The running action, such as `patrol`, `chase`, `investigate` or `retreat`; else `idle`, `down` or `reserve`. An own action gives its name. */
  state: string
  seesPlayer: boolean
  /** The link that it is passing through. */
  linkId: string | null
  /** Where to draw it: between its last two ticks, as far as `update` has got. */
  pose: Pose
  /** The number of the player that it attends to. */
  target: number
  /** From 0 to 1, where it counts as seeing. */
  suspicion: number
  lastKnown: Point | null
  /** In cells a second. */
  velocity: Point
  /** The points that it has still to walk to. */
  route: Point[]
  properties: Properties
}

export interface Player extends Pose {
  /** From 1. */
  number: number
  pose: Pose
  health: number
  gait: Gait
  /** The id of the prop in which they hide. */
  hiddenIn: string | null
  linkId: string | null
}

export interface Door extends Named {
  /** The top left one of those that it covers. */
  cell: Cell
  width: number
  height: number
  open: boolean
  opensFor: 'nobody' | 'key' | 'anyone'
  properties: Properties
}

export interface Prop extends Named {
  type: Named | null
  cell: Cell
  facing: number
  enabled: boolean
  timesUsed: number
  properties: Properties
}

export interface Lamp extends Named {
  cell: Cell
  /** How many cells it shines. */
  radius: number
  /** From 1 to 255: the light that it adds at its own cell. */
  brightness: number
  enabled: boolean
  properties: Properties
}

type Happening<Type extends string, Details = object> = Type extends string
  ? {
      tick: number
      type: Type
      /** The NPC that it concerns, if any. */
      npcId: string | null
      /** The number of the player that it concerns, if any. */
      player?: number
      /** The door, prop, zone or whatever else it concerns, if any. */
      subject?: Named
    } & Details
  : never

export type GameEvent =
  | Happening<'stateChanged', { npcId: string; from: string; to: string }>
  | Happening<'seen' | 'caught' | 'hit' | 'missed' | 'tookDown', { npcId: string; player: number }>
  | Happening<
      'died' | 'spawned' | 'removed' | 'heard' | 'cover' | 'stuck' | 'gaveUp' | 'flaps' | 'wake' | 'alert',
      { npcId: string }
    >
  | Happening<'reported' | 'lookedInto' | 'met' | 'stoodUp' | 'reached', { npcId: string; subject: Named }>
  | Happening<'used' | 'hid' | 'entered' | 'left' | 'opens' | 'closes', { subject: Named }>
  | Happening<'door' | 'lock' | 'link' | 'lamp' | 'prop' | 'setVariable' | 'ability', { subject: Named }>
  | Happening<'playerDown' | 'throw' | 'cannotUse' | 'cannotTakeDown', { player: number }>
  | Happening<'noise' | 'smoke' | 'hazard' | 'destroy' | 'damage'>

/** What a variable holds. A place is a cell, or null for nowhere. */
export type Value = boolean | number | string | Cell | null

/** As a scenario's event, with no time: `{ type: 'lamp', lampId: '#hall', enabled: false }`. */
export type Effect = { type: string } & Record<string, unknown>

export type Status = 'success' | 'failure' | 'running'

/** One tick of one of the game's own nodes. What it changes through `game` happens at the end of the tick. */
export interface NodeCall {
  readonly game: Game
  readonly npc: Npc
  /** False when the action was left running by the tick before. */
  readonly isStart: boolean
  /** Each gives the parameter of that name, and throws if it has another type. */
  number(parameter: string): number
  flag(parameter: string): boolean
  text(parameter: string): string
  place(parameter: string): Cell | null
}

/** `halt` is called when the action is given up while it runs. */
export type Action = ((call: NodeCall) => Status) | { tick(call: NodeCall): Status; halt?(call: NodeCall): void }

export interface GameOptions {
  seed?: number
  /** Where each player stands on tick 0. Without it there is one, on the level's marker. */
  players?: Point[]
  /** The game's code for the level's own nodes, by name. A node that has none runs its stand-in. */
  actions?: Record<string, Action>
  conditions?: Record<string, (call: NodeCall) => boolean>
  /** The most seconds that one `update` catches up on. It is 0.25 unless given. */
  catchUpSeconds?: number
  /** Keeps what `playtest` needs. */
  record?: boolean
  /** What `save` gave, to go on from. */
  saved?: string
  /** One of the editor's scenarios as JSON, to be played as the editor plays it. It brings its own seed and players. */
  scenario?: string
}

export interface SpawnOptions {
  name?: string
  facing?: number
  /** The patrol route that it walks. */
  route?: string
  tags?: string[]
}

/** A level in play. Whatever is in the level may be named by name or by id. A player is number 1 unless given. */
export interface Game {
  readonly width: number
  readonly height: number
  readonly cellSize: number
  readonly properties: Properties
  /** There are 20 ticks a second. */
  readonly tick: number
  /** Of every tick so far. It is the hash that the editor shows. */
  readonly hash: string
  /** Of all that the run remembers now. Two runs have parted on the first tick on which it differs. */
  digest(): string

  /** Runs one tick. */
  step(): GameEvent[]
  /** Runs as many ticks as are due after this many more seconds. */
  update(seconds: number): GameEvent[]
  /** Listens for one type of event. Call the result to stop. */
  on<Type extends GameEvent['type']>(
    type: Type,
    listener: (event: Extract<GameEvent, { type: Type }>) => void,
  ): () => void

  /** As they stand now, in order of id. */
  npcs(): Npc[]
  npc(npc: string): Npc
  players(): Player[]
  doors(): Door[]
  props(): Prop[]
  lamps(): Lamp[]
  /** The level's variable, or that of the NPC. */
  variable(name: string, npc?: string): Value
  findRoute(from: Cell, to: Cell, profile?: string): Route
  hasLineOfSight(a: Point, b: Point): boolean
  /** Whether a wall or a closed door stops a player there. */
  isBlocked(cell: Cell): boolean
  /** The export's world position, with y upward. */
  toWorld(point: Point): Point

  /** Gives the new player's number. */
  addPlayer(position: Point): number
  removePlayer(player?: number): void
  /** Says where the game has moved a player to. It adds one who is not there. */
  placePlayer(position: Point, gait?: Gait, player?: number): void
  /** Moves a player by so many cells, sliding along walls and bodies, and gives where they got to. */
  slidePlayer(move: Point, gait?: Gait, player?: number): Point
  /** Has the player go this way on every tick, as the editor's keys do: they open doors and take links. Zero stops them. */
  steerPlayer(direction: Point, gait?: Gait, player?: number): void
  /** Has the player find their own way there. */
  sendPlayer(cell: Cell, gait?: Gait, player?: number): void
  /** Places player 1, or with null removes them. */
  setPlayer(position: Point | null, crouching?: boolean): void
  setPlayerHealth(health: number, player?: number): void
  /** The player begins to use the nearest prop within reach. */
  use(player?: number): void
  throwNoise(cell: Cell, player?: number): void
  takeDown(player?: number): void

  /** Adds an NPC of a type, and gives its id. */
  spawn(type: string, cell: Cell, options?: SpawnOptions): string
  remove(npc: string): void
  /** It finds a new route from there. */
  teleport(npc: string, position: Point, facing?: number): void
  /** Says where the game has moved an NPC to. It keeps to its route from there. */
  placeNpc(npc: string, position: Point, facing?: number): void
  setHealth(npc: string, health: number): void

  setVariable(name: string, value: Value, npc?: string): void
  /** Makes any effect happen, as the doing of the player. */
  raise(effect: Effect, player?: number): void
  setDoor(door: string, open: boolean): void
  setLink(link: string, enabled: boolean): void
  /** Turns a destructible cell into floor. */
  destroy(cell: Cell): void
  damage(npc: string, amount: number): void
  makeNoise(cell: Cell, loudness?: number): void
  addSmoke(cell: Cell, radius?: number, seconds?: number): void

  /** The run as text, for the option `saved`. */
  save(): string
  /** The run so far as the text of a file that the editor opens. Name it `NAME.picket-playtest.json`. */
  playtest(): string
}
