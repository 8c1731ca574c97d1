import { profileOf } from '../../model/level'
import { cellCoster } from '../../navigation/cell-cost'
import type { CostGrid } from '../../navigation/cost-grid'
import { Navigator } from '../../navigation/navigator'
import type { Recording } from './recording'
import { extend, type Spans } from './spans'

/** Where the player can ever go during a recording, and when parts of that are shut. */
export interface Ground {
  /** With every door open, wall destroyed and link on that is so at any time. */
  navigator: Navigator
  grid: CostGrid
  /** By cell index. */
  shutCells: ReadonlyMap<number, Spans>
  /** By link id. */
  shutLinks: ReadonlyMap<string, Spans>
}

function note<Key>(shut: Map<Key, number[]>, key: Key, first: number, last: number): void {
  const spans = shut.get(key) ?? []
  extend(spans, first, last)
  shut.set(key, spans)
}

export function groundOf({ level, conditions, length }: Recording): Ground {
  const { destroyed } = conditions[length - 1]
  const shutCells = new Map<number, number[]>()
  const shutLinks = new Map<string, number[]>()
  for (let first = 0, last = 0; first < length; first = ++last) {
    const now = conditions[first]
    while (conditions[last + 1] === now) last++
    const costOf = cellCoster(level, profileOf(level), now)
    for (const cell of [...now.closedDoors, ...destroyed]) if (costOf(cell) === 0) note(shutCells, cell, first, last)
    for (const id of now.disabledLinks) note(shutLinks, id, first, last)
  }
  const alwaysShut = <Key>(shut: Map<Key, number[]>): Set<Key> =>
    new Set([...shut].filter(([, spans]) => spans[0] === 0 && spans[1] === length - 1).map(([key]) => key))
  const navigator = new Navigator(level)
  navigator.setConditions({
    closedDoors: alwaysShut(shutCells),
    disabledLinks: alwaysShut(shutLinks),
    destroyed,
    latches: new Map(),
    addedCost: new Map(),
    lamplight: new Map(),
  })
  return { navigator, grid: navigator.router().grid, shutCells, shutLinks }
}
