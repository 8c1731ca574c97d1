import type { Cell, Point } from '../../grid/cell'
import type { Scenario } from '../../model/schema'
import type { Objective } from '../../model/objectives'
import type { Refusal } from '../../simulation/reactions/props'

export interface Named {
  id: string
  name: string
}

export interface SneakWait {
  cell: Cell
  /** When it starts. */
  at: number
  seconds: number
}

/** Where a guard's gaze comes nearest in time to the player. */
export interface TightMoment {
  at: number
  place: Point
  guard: Named
  /** How long after the player the guard sees that place; below 0 when it is before. */
  gapSeconds: number
}

/** An objective with the name of its target. `goal` is the goal marker with this id, or with null any of them. */
export interface Aim {
  type: Objective['type'] | 'goal'
  id: string | null
  name: string
}

/** Something that the player does other than walk and wait. */
export interface SneakDeed extends Named, SneakWait {
  type: 'use' | 'takeDown' | 'hide' | 'open'
}

/** How hard something is. Both are null where it cannot be done, or was not measured. */
export interface Difficulty {
  /** In seconds. The greatest that a level can ask for stands for any that is wider. */
  widestMargin: number | null
  setBy: TightMoment | null
}

export interface SneakLeg extends Difficulty {
  objective: Aim
  found: boolean
  /** When and where it is met. */
  seconds: number | null
  cell: Cell | null
}

/** A door, a link, or a cell of some terrain, that is shut to the player. */
export interface Obstacle extends Named {
  type: 'door' | 'link' | 'terrain'
  cell: Cell
  /** The ability that the player lacks for it, if one would do. */
  key: string
  /** The prop or zone that gives the key, or opens it. */
  remedy: (Named & { isInReach: boolean }) | null
}

/** Why a prop cannot be used or an NPC taken down, wherever the player stands. */
export interface Hindrance {
  why: Refusal | 'nearerProp' | 'camera' | 'absent' | 'noBack'
  ability: string
}

/**
 * `noStart`, `noGoal`: the level lacks the marker. `noTarget`: an objective names something that is gone. `refused`: see
 * `hindrance`. `cutOff`: no way leads there, guards or none. `tooFar`: the walk
 * alone takes too long. `shut`: doors or links are not open in time. `unconfirmed`: the routes that the patrols leave
 * open failed in the simulation, where guards reacted to a player whom they had not seen.
 */
export type SneakFailure =
  'noStart' | 'noGoal' | 'noTarget' | 'refused' | 'cutOff' | 'tooFar' | 'shut' | 'startSeen' | 'watched' | 'unconfirmed'

/** With no route, `cells`, `waits` and `scenario` lead to the nearest that the player gets to the goal unseen. */
export interface Sneak extends Difficulty {
  found: boolean
  failure: SneakFailure | null
  limitSeconds: number
  marginSeconds: number
  /** When the route ends. */
  seconds: number
  cells: Cell[]
  /** For each cell, how it is reached from the one before. */
  moves: ('walk' | 'crouch' | 'link')[]
  waits: SneakWait[]
  deeds: SneakDeed[]
  legs: SneakLeg[]
  tightest: TightMoment | null
  /** Those in the way, the most watchful first, and where each stands when it first sees the way. */
  blockers: (Named & { place: Point })[]
  obstacles: Obstacle[]
  hindrance: Hindrance | null
  /** Plays the route. It has the id and name of the scenario that was analysed. */
  scenario: Scenario | null
}
