import type { Cell } from '../grid/cell'

/** The eight steps in the order that breaks ties: E, S, W, N, SE, SW, NW, NE. */
export const STEP_X = [1, 0, -1, 0, 1, -1, -1, 1] as const
export const STEP_Y = [0, 1, 0, -1, 1, 1, -1, -1] as const
export const STRAIGHT = 10
export const DIAGONAL = 14

/** `snapped`: the goal is blocked. `partial`: it is open but cut off. Both end at the nearest reachable cell. */
export type RouteStatus = 'complete' | 'snapped' | 'partial' | 'invalid'

export interface Route {
  status: RouteStatus
  cost: number
  cells: Cell[]
  /** The links taken: each leads from `cells[step]` to `cells[step + 1]`. */
  links: { step: number; id: string }[]
  /** How many cells the search examined. */
  expanded: number
}

/** A route as an NPC walks it: straight from point to point, except through a link. */
export interface Path {
  route: Route
  points: Cell[]
  /** For each point, the link that leads to it from the point before, if any. */
  arrivesBy: (string | null)[]
}
