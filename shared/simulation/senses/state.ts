import type { Point } from '../../grid/cell'

/** A place that an NPC has reason to look at. */
export type Clue = Readonly<Point & { tick: number; ticksLeft: number }>

/** What an NPC perceives and remembers. */
export interface Senses {
  seesPlayer: boolean
  suspicionTicks: number
  lastKnown: Clue | null
  noise: Clue | null
  /** The tick of the latest sighting that it has heard of, so that alerts do not echo. */
  newestSighting: number
}

export const newSenses = (): Senses => ({
  seesPlayer: false,
  suspicionTicks: 0,
  lastKnown: null,
  noise: null,
  newestSighting: -1,
})
