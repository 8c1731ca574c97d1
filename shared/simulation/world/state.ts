import { copyTreeState } from '../../behavior/tree-state'
import type { Cell, Point } from '../../grid/cell'
import type { Gait, Npc } from '../../model/schema'
import type { Brain, PatrolProgress, Refuge } from '../brain/state'
import type { Agent, Body, CrowdState, Steering } from '../movement/state'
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

export interface WorldState {
  tick: number
  /** Of every tick before this one. */
  hash: readonly [number, number]
  /** In order of id. */
  npcs: NpcState[]
  player: PlayerState | null
  /** Doors and links that an event has set, by id. */
  doorsOpen: ReadonlyMap<string, boolean>
  linksEnabled: ReadonlyMap<string, boolean>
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
  player: state.player && { ...state.player, trip: state.player.trip && { ...state.player.trip } },
})

export const isInCover = ({ refuge }: NpcState): boolean => refuge !== null && refuge.coverId !== null && refuge.reached
export const isCamera = (npc: NpcState): boolean => npc.authored.speed === 0
