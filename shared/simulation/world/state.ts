import { copyTreeState } from '../../behavior/tree-state'
import type { Cell, Point } from '../../grid/cell'
import type { Effect, Gait, Npc } from '../../model/schema'
import type { Brain, PatrolProgress, Refuge } from '../brain/state'
import type { Agent, Body, CrowdState, Steering } from '../movement/state'
import type { Reactions, Value, Variables } from '../reactions/state'
import type { Senses } from '../senses/state'
import type { Cloud } from './clouds'

// All that a run remembers, as plain data. What is `Readonly` is replaced, never altered, so keyframes can share it.

export interface NpcState extends Agent {
  authored: Readonly<Npc>
  /** The step that it took on the last tick. */
  velocity: Readonly<Point>
  health: number
  /** Where its own stream of random numbers has got to. */
  random: number
  /** It is out of the level until it is woken. */
  inReserve: boolean
  variables: Variables
  senses: Senses
  brain: Brain
  patrol: PatrolProgress
  refuge: Refuge | null
  steering: Steering
  body: Body
  crowd: CrowdState
}

export interface PlayerState extends Agent {
  gait: Gait
  steer: Readonly<Point>
  /** The index of the current step of the scenario's path; Infinity once the designer has taken over. */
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

/** Effects that wait for the end of the tick. */
export interface Raised {
  effects: readonly Effect[]
  cause: Cause
}

export interface WorldState extends Reactions {
  tick: number
  /** Of every tick before this one. */
  hash: readonly [number, number]
  /** In order of id. */
  npcs: NpcState[]
  player: PlayerState | null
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
  crowd: { ...npc.crowd },
})

export const copyState = (state: WorldState): WorldState => ({
  ...state,
  npcs: state.npcs.map(copyNpc),
  player: state.player && {
    ...state.player,
    body: { ...state.player.body },
    trip: state.player.trip && { ...state.player.trip },
  },
})

export const isInCover = ({ refuge }: NpcState): boolean => refuge !== null && refuge.coverId !== null && refuge.reached
/** It is in the level, and not down. */
export const isActive = (npc: NpcState): boolean => npc.health > 0 && !npc.inReserve
export const isCamera = (npc: NpcState): boolean => npc.authored.speed === 0
