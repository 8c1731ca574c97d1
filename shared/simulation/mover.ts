import type { Point } from '../grid/cell'
import type { CostGrid } from '../navigation/cost-grid'
import type { NpcState } from './state'

export const NEIGHBOUR_CELLS = 3

/** An NPC with a body, during one tick's movement. Steps are in cells a tick. */
export interface Mover {
  npc: NpcState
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
}

/** Fills each mover's `neighbours`, in time that grows with their number and not with its square. */
export function findNeighbours(movers: Mover[]): void {
  const ROW = 1024
  const buckets = new Map<number, Mover[]>()
  for (const mover of movers) {
    const { x, y } = mover.npc
    const key = Math.floor(y / NEIGHBOUR_CELLS) * ROW + Math.floor(x / NEIGHBOUR_CELLS)
    for (let row = key - ROW; row <= key + ROW; row += ROW) {
      for (let near = row - 1; near <= row + 1; near++) {
        const bucket = buckets.get(near)
        if (!bucket) continue
        for (const other of bucket) {
          const dx = other.npc.x - x
          const dy = other.npc.y - y
          if (dx * dx + dy * dy > NEIGHBOUR_CELLS * NEIGHBOUR_CELLS) continue
          mover.neighbours.push(other)
          other.neighbours.push(mover)
        }
      }
    }
    const own = buckets.get(key)
    if (own) own.push(mover)
    else buckets.set(key, [mover])
  }
}

/** A cheap test for two that a wall keeps apart, who need not mind each other. */
export function areWalledOff({ npc, grid }: Mover, { npc: other }: Mover): boolean {
  const dx = other.x - npc.x
  const dy = other.y - npc.y
  return dx * dx + dy * dy > 2 && !grid.isOpen(Math.floor(npc.x + dx / 2), Math.floor(npc.y + dy / 2))
}
