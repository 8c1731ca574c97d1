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

export interface Npc extends Point {
  id: string
  name: string
  /** Null for an NPC with no type. */
  type: { id: string; name: string } | null
  /** Degrees, 0 toward +x and 90 toward +y. */
  facing: number
  health: number
  /** The running action, such as `patrol`, `chase`, `investigate` or `retreat`; else `idle`, `down` or `reserve`. An own action gives its name. */
  state: string
  seesPlayer: boolean
  /** The link that it is passing through. */
  linkId: string | null
}

export interface GameEvent {
  tick: number
  /** Such as `seen`, `heard`, `caught`, `cover` or `stuck`. */
  type: string
  npcId: string | null
  /** The door, prop or zone that it concerns, if any. */
  subject?: { id: string; name: string }
}

/** What a variable holds. A place is a cell, or null for nowhere. */
export type Value = boolean | number | string | Cell | null

/** As a scenario's event, with no time: `{ type: 'lamp', lampId: '#hall', enabled: false }`. */
export type Effect = { type: string } & Record<string, unknown>

/** A level in play. Profiles, NPCs, doors and links may be named by name or by id. */
export interface Game {
  readonly width: number
  readonly height: number
  readonly cellSize: number
  /** There are 20 ticks a second. */
  readonly tick: number
  /** As they stand now, in order of id. */
  npcs(): Npc[]
  /** Runs one tick. */
  step(): GameEvent[]
  /** Runs as many ticks as are due after this many more seconds. */
  update(seconds: number): GameEvent[]
  findRoute(from: Cell, to: Cell, profile?: string): Route
  hasLineOfSight(a: Point, b: Point): boolean
  /** The export's world position, with y upward. */
  toWorld(point: Point): Point
  /** Null takes the player out of the level. */
  setPlayer(position: Point | null, crouching?: boolean): void
  /** The level's variable, or that of the NPC. */
  variable(name: string, npc?: string): Value
  /** Makes any effect happen now. */
  raise(effect: Effect): void
  /** The player begins to use the nearest prop within reach. */
  use(): void
  setDoor(door: string, open: boolean): void
  setLink(link: string, enabled: boolean): void
  /** Turns a destructible cell into floor. */
  destroy(cell: Cell): void
  damage(npc: string, amount: number): void
  makeNoise(cell: Cell, loudness?: number): void
  addSmoke(cell: Cell, radius?: number, seconds?: number): void
}
