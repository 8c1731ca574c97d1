import type { CostGrid } from './cost-grid'
import { Search } from './search'

/** A goal that comes up this often among the last few searches is worth a field. */
const REPEATS = 4
const RECENT = 8

/** One distance field for the goal that is most in demand, such as a player whom a crowd is chasing. */
export class SharedField {
  private search: Search | undefined
  private goal = -1
  private readonly recent = new Int32Array(RECENT).fill(-1)
  private asked = 0

  constructor(private readonly grid: CostGrid) {}

  /** The field for this goal, if it has one or has earned one. */
  for(goal: number): Search | undefined {
    if (goal === this.goal) return this.search
    this.recent[this.asked++ % RECENT] = goal
    let repeats = 0
    for (const other of this.recent) if (other === goal) repeats++
    if (repeats < REPEATS) return undefined
    this.recent.fill(-1)
    this.goal = goal
    this.search ??= new Search(this.grid.costs.length)
    this.search.beginField(this.grid, goal)
    return this.search
  }

  forget(): void {
    this.goal = -1
    this.recent.fill(-1)
  }
}
