import type { Point } from '../../grid/cell'
import type { CostGrid } from '../../navigation/cost-grid'
import type { NpcState } from '../world/state'
import { Leg } from './leg'

export const NEIGHBOUR_CELLS = 3

/** An NPC with a body, and where it was when this tick's movement began. Steps are in cells a tick. */
export interface Mover extends Point {
  npc: NpcState
  /** Where it is now, which is the NPC itself. */
  at: Point
  /** Its place in the order of ids. */
  index: number
  grid: CostGrid
  radius: number
  stride: number
  /** Where it would be after this tick if it were alone, and the point of its trip that would then be ahead. */
  aim: Point & { next: number }
  /** The step to there. */
  wanted: Point
  neighbours: Mover[]
  leg: Leg
  /** It has a ticket or a claim, or sees a player, so it has things to weigh even with nobody near. */
  isInvolved: boolean
}

export const newMover = (npc: NpcState, index: number, grid: CostGrid): Mover => ({
  npc,
  at: npc,
  index,
  x: npc.x,
  y: npc.y,
  grid,
  radius: 0,
  stride: 0,
  aim: { x: npc.x, y: npc.y, next: 0 },
  wanted: { x: 0, y: 0 },
  neighbours: [],
  leg: new Leg(),
  isInvolved: false,
})

/** Fills each mover's `neighbours`, in time that grows with their number and not with its square. */
export function findNeighbours(movers: Mover[]): void {
  // Squares of the map wrap round a small table, each slot of which heads a chain of the movers seen so far.
  let side = 4
  while (side * side < 4 * movers.length) side *= 2
  const heads = new Int32Array(side * side).fill(-1)
  const chain = new Int32Array(movers.length)
  const wrap = side - 1
  for (let index = 0; index < movers.length; index++) {
    const mover = movers[index]
    const column = Math.floor(mover.x / NEIGHBOUR_CELLS)
    const row = Math.floor(mover.y / NEIGHBOUR_CELLS)
    for (let y = row - 1; y <= row + 1; y++) {
      for (let x = column - 1; x <= column + 1; x++) {
        for (let seen = heads[(y & wrap) * side + (x & wrap)]; seen >= 0; seen = chain[seen]) {
          const other = movers[seen]
          const dx = other.x - mover.x
          const dy = other.y - mover.y
          if (dx * dx + dy * dy > NEIGHBOUR_CELLS * NEIGHBOUR_CELLS) continue
          mover.neighbours.push(other)
          other.neighbours.push(mover)
        }
      }
    }
    const slot = (row & wrap) * side + (column & wrap)
    chain[index] = heads[slot]
    heads[slot] = index
  }
}

/** A cheap test for two that a wall keeps apart, who need not mind each other. */
export function areWalledOff({ npc, grid }: Mover, { npc: other }: Mover): boolean {
  const dx = other.x - npc.x
  const dy = other.y - npc.y
  return dx * dx + dy * dy > 2 && !grid.isOpen(Math.floor(npc.x + dx / 2), Math.floor(npc.y + dy / 2))
}
