import { cellCoster } from '../../navigation/cell-cost'
import type { CostGrid } from '../../navigation/cost-grid'
import { Navigator } from '../../navigation/navigator'
import { profileFor } from '../../navigation/traveller'
import type { Recording } from './recording'
import { extend, type Spans } from './spans'

/** Where the player can ever go during a recording, and when parts of that are shut. */
export interface Ground {
  /** With every door open, wall destroyed and link on that is so at any time. */
  navigator: Navigator
  grid: CostGrid
  /** By cell index. */
  shutCells: ReadonlyMap<number, Spans>
  /** When a cell is a closed door that the player can open. */
  latchedCells: ReadonlyMap<number, Spans>
  /** By link id. */
  shutLinks: ReadonlyMap<string, Spans>
}

function note<Key>(shut: Map<Key, number[]>, key: Key, first: number, last: number): void {
  const spans = shut.get(key) ?? []
  extend(spans, first, last)
  shut.set(key, spans)
}

/** From when the player left, up to `lastTick`. */
export function groundOf({ level, conditions, from, player }: Recording, lastTick: number): Ground {
  const length = lastTick + 1
  const { destroyed } = conditions[length - 1]
  const shutCells = new Map<number, number[]>()
  const latchedCells = new Map<number, number[]>()
  const shutLinks = new Map<string, number[]>()
  for (let first = from, last = from; first < length; first = ++last) {
    const now = conditions[first]
    while (last < lastTick && conditions[last + 1] === now) last++
    const costOf = cellCoster(level, profileFor(level, player.body), now)
    for (const cell of [...now.closedDoors, ...destroyed]) if (costOf(cell) === 0) note(shutCells, cell, first, last)
    for (const cell of now.latches.keys()) if (costOf(cell) > 0) note(latchedCells, cell, first, last)
    for (const id of now.disabledLinks) note(shutLinks, id, first, last)
  }
  const alwaysShut = <Key>(shut: Map<Key, number[]>): Set<Key> =>
    new Set([...shut].filter(([, spans]) => spans[0] === from && spans[1] === length - 1).map(([key]) => key))
  const navigator = new Navigator(level)
  navigator.setConditions({
    closedDoors: alwaysShut(shutCells),
    disabledLinks: alwaysShut(shutLinks),
    destroyed,
    latches: new Map(),
    addedCost: new Map(),
    lamplight: new Map(),
  })
  return { navigator, grid: navigator.router(player.body).grid, shutCells, latchedCells, shutLinks }
}
