import { toSeconds } from '../behavior/ticks'
import type { Size } from '../grid/cell'
import type { CostGrid } from '../navigation/cost-grid'
import { outsideOf } from './outside'
import type { Lookout } from './watch/lookout'

/** What `Coverage.watcher` holds where it is not the index of the one NPC that ever sees the cell. */
export const WATCHER = { outside: -4, blocked: -3, several: -2, nobody: -1 } as const

export const isMeasured = (watcher: number): boolean => watcher > WATCHER.blocked

/** How well a standing player at the centre of each cell is watched. The arrays go row by row. */
export interface Coverage extends Size {
  seconds: number
  /** Of the time, from 0 to 1. */
  share: Float32Array
  /** The longest time unseen, in ticks. */
  longestGap: Uint32Array
  /** An index into `guards`, or one of `WATCHER`. */
  watcher: Int16Array
  /** Every NPC, with the number of cells that it alone watches. */
  guards: { id: string; name: string; aloneCells: number }[]
  /** Those that somebody can reach. */
  openCells: number
  outsideCells: number
  blindCells: number
  oneGuardCells: number
  /** Over the open cells. */
  meanShare: number
}

export function* measureCoverage(lookout: Lookout, grid: CostGrid, ticks: number): Generator<number, Coverage> {
  const { width, height, costs } = grid
  const share = new Float32Array(costs.length)
  const longestGap = new Uint32Array(costs.length)
  const watcher = new Int16Array(costs.length).fill(WATCHER.blocked)
  const guards = lookout.recording.npcs.map(({ id, name }) => ({ id, name: name || id, aloneCells: 0 }))
  const totals = { openCells: 0, outsideCells: 0, blindCells: 0, oneGuardCells: 0 }
  const outside = outsideOf(lookout.recording.level)
  let seenInAll = 0
  let who: number
  const onWatcher = (npc: number, tick: number): void => {
    if (tick < ticks && who !== npc) who = who === WATCHER.nobody ? npc : WATCHER.several
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0, cell = y * width; x < width; x++, cell++) {
      if (costs[cell] === 0) continue
      if (outside?.[cell]) {
        watcher[cell] = WATCHER.outside
        totals.outsideCells++
        continue
      }
      who = WATCHER.nobody
      const spans = lookout.spansOfCell(cell, onWatcher)
      let [seen, gap, unseenFrom] = [0, 0, 0]
      for (let at = 0; at < spans.length && spans[at] < ticks; at += 2) {
        gap = Math.max(gap, spans[at] - unseenFrom)
        unseenFrom = Math.min(ticks, spans[at + 1] + 1)
        seen += unseenFrom - spans[at]
      }
      share[cell] = seen / ticks
      longestGap[cell] = Math.max(gap, ticks - unseenFrom)
      watcher[cell] = who
      seenInAll += seen
      totals.openCells++
      if (who === WATCHER.nobody) totals.blindCells++
      if (who < 0) continue
      totals.oneGuardCells++
      guards[who].aloneCells++
    }
    yield (y + 1) / height
  }
  const meanShare = seenInAll / ticks / Math.max(1, totals.openCells)
  return { width, height, seconds: toSeconds(ticks), share, longestGap, watcher, guards, ...totals, meanShare }
}
