import type { SoundNode } from '../../behavior/flat-tree'
import { copyTreeState, type Status } from '../../behavior/tree-state'
import type { Cell, Point } from '../../grid/cell'
import type { Effect, Gait, Npc, PlayerStep } from '../../model/schema'
import type { Brain, Lookup, PatrolProgress, Refuge } from '../brain/state'
import type { Agent, Body, CrowdState, Steering } from '../movement/state'
import type { Reactions, Value, Variables } from '../reactions/state'
import type { Senses } from '../senses/state'
import type { Cloud } from './clouds'
import type { Arrival } from '../../model/scenario/playtest'
import { tagIn } from '../../model/fields/field'

// All that a run remembers, as plain data. What is `Readonly` is replaced, never altered, so keyframes can share it.

export interface NpcState extends Agent {
  authored: Readonly<Npc>
  /** How a game spawned it. Null for an NPC of the level. */
  arrival: Readonly<Arrival> | null
  /** The step that it took on the last tick. */
  velocity: Point
  health: number
  /** Where its own stream of random numbers has got to. */
  random: number
  /** It is out of the level until it is woken. */
  inReserve: boolean
  /** It is down, and someone has told their team. */
  isReported: boolean
  variables: Variables
  senses: Senses
  brain: Brain
  patrol: PatrolProgress
  refuge: Refuge | null
  lookup: Lookup | null
  steering: Steering
  body: Body
  crowd: CrowdState
}

export interface PlayerState extends Agent {
  /** From 1. */
  number: number
  health: number
  /** The id of the prop in which they hide. */
  hiddenIn: string | null
  script: readonly PlayerStep[]
  /** A body has pushed them off their path, so a wall may now be in their way. */
  isOffPath: boolean
  /** While a game moves them itself, where they stood on the last tick. */
  placedAt: Readonly<Point> | null
  gait: Gait
  steer: Readonly<Point>
  /** The index of the current step of the scenario's path; past the last once the designer has taken over. */
  step: number
  /** When the wait at that step ends; -1 before arriving. */
  leavesAt: number
  nextFootstepAt: number
}

export type Actor = NpcState | PlayerState
export const isNpc = (actor: Actor | null): actor is NpcState => actor !== null && 'authored' in actor

/** What sets off effects, or asks for a value. */
export interface Cause {
  /** Whoever used the prop, entered the zone or ran the node. In a scenario's event it is the player. */
  actor: Actor | null
  /** The place that “here” means. */
  cell: Cell | null
  /** The name of the prop, zone, route or node, for Outcome. */
  name: string
  /** Those of an own node, by name. */
  parameters?: Readonly<Record<string, Value>>
}

export type OwnLeaf = SoundNode<'ownAction' | 'ownCondition'>

/** A game's code for its own nodes, or a recording of what that answered. */
export interface OwnCode {
  /** Undefined leaves the node to its stand-in. */
  answer(npc: NpcState, node: OwnLeaf, isStart: boolean): Status | undefined
  halt?(npc: NpcState, node: OwnLeaf): void
}

/** Effects that wait for the end of the tick. */
export interface Raised {
  effects: readonly Effect[]
  cause: Cause
}

/** A team's search for one player. Cells are by index. */
export type Hunt = Readonly<{
  origin: Cell
  /** The tick on which the player was there. */
  since: number
  /** Where they could get to, with the length of the way there in tenths of a cell, the nearest first. */
  region: ReadonlyMap<number, number>
  cleared: ReadonlySet<number>
  /** The hiding places that have been looked into, by id. */
  checked: ReadonlySet<string>
}>

export interface WorldState extends Reactions {
  tick: number
  /** Of every tick before this one. */
  hash: readonly [number, number]
  /** In order of id. */
  npcs: NpcState[]
  /** In order of number. */
  players: PlayerState[]
  /** Those whom a game has taken out of the level. They keep their keys for when they come back. */
  absent: readonly Readonly<PlayerState>[]
  /** By team and player, the searches that have begun. */
  hunts: ReadonlyMap<string, Hunt>
  destroyed: readonly Cell[]
  clouds: readonly Cloud[]
  cloudsMade: number
  noises: readonly Readonly<Point & { loudness: number; tick: number }>[]
}

const copyNpc = (npc: NpcState): NpcState => ({
  ...npc,
  trip: npc.trip && { ...npc.trip },
  senses: { ...npc.senses },
  brain: { ...npc.brain, nodes: copyTreeState(npc.brain.nodes) },
  patrol: { ...npc.patrol },
  steering: { ...npc.steering },
  body: { ...npc.body },
  velocity: { ...npc.velocity },
  crowd: { ...npc.crowd, heading: { ...npc.crowd.heading }, anchor: { ...npc.crowd.anchor } },
})

export const copyPlayer = (player: PlayerState): PlayerState => ({
  ...player,
  body: { ...player.body },
  trip: player.trip && { ...player.trip },
})

export const copyState = (state: WorldState): WorldState => ({
  ...state,
  npcs: state.npcs.map(copyNpc),
  players: state.players.map(copyPlayer),
})

export const isInCover = ({ refuge }: NpcState): boolean => refuge !== null && refuge.coverId !== null && refuge.reached
/** It is in the level, and not down. */
export const isActive = (npc: NpcState): boolean => npc.health > 0 && !npc.inReserve
export const isCamera = (npc: NpcState): boolean => npc.authored.speed === 0

/** By its id, or by a tag. */
export const isNamed = ({ authored }: NpcState, name: string): boolean =>
  authored.id === name || authored.tags.includes(tagIn(name) ?? '')
