import type { Cell, Point } from '../../grid/cell'
import type { Gait, Scenario } from '../../model/schema'
import { message, type Message } from '../../text/message'

export interface Named {
  id: string
  name: string
}

export interface SneakWait {
  cell: Cell
  /** When it starts. */
  at: number
  seconds: number
}

/** Where a guard's gaze comes nearest in time to the player. */
export interface TightMoment {
  at: number
  place: Point
  guard: Named
  /** How long after the player the guard sees that place; below 0 when it is before. */
  gapSeconds: number
}

/**
 * `noStart`, `noGoal`: the level lacks the marker. `cutOff`: no way leads there, guards or none. `tooFar`: the walk
 * alone takes too long. `shut`: doors or links are not open in time. `unconfirmed`: the routes that the patrols leave
 * open failed in the simulation, where guards reacted to a player whom they had not seen.
 */
export type SneakFailure = 'noStart' | 'noGoal' | 'cutOff' | 'tooFar' | 'shut' | 'startSeen' | 'watched' | 'unconfirmed'

/** With no route, `cells`, `waits` and `scenario` lead to the nearest that the player gets to the goal unseen. */
export interface Sneak {
  found: boolean
  failure: SneakFailure | null
  limitSeconds: number
  marginSeconds: number
  /** When the last of `cells` is reached. */
  seconds: number
  cells: Cell[]
  /** For each cell, how it is reached from the one before. */
  moves: ('walk' | 'crouch' | 'link')[]
  waits: SneakWait[]
  tightest: TightMoment | null
  /** Those in the way, the most watchful first, and where each stands when it first sees the way. */
  blockers: (Named & { place: Point })[]
  /** Plays the route. It has the id and name of the scenario that was analysed. */
  scenario: Scenario | null
  /** The same route as a hand at the controls would give it, in order. */
  inputs: { tick: number; cell: Cell; gait: Gait }[]
}

const MOST_NAMED = 6

function nameList(all: readonly { name: string }[]): Message | string {
  const names = all.slice(0, MOST_NAMED).map(({ name }): Message | string => name)
  const listed = names.reduce((first, second) => message('analysis.list', { first, second }), names.shift() ?? '')
  return all.length > MOST_NAMED ? message('analysis.listMore', { listed, more: all.length - MOST_NAMED }) : listed
}

export const inSentences = (sentences: Message[]): Message =>
  sentences.reduce((first, second) => message('analysis.sentences', { first, second }))

export function sneakHeadline({ found, failure, seconds, limitSeconds, waits }: Sneak): Message {
  if (found) return message(waits.length > 0 ? 'sneak.found' : 'sneak.foundNoWait', { seconds, count: waits.length })
  if (failure === 'noStart' || failure === 'noGoal') return message(`sneak.${failure}`)
  return message(failure === 'unconfirmed' ? 'sneak.noneConfirmed' : 'sneak.none', { seconds: limitSeconds })
}

/** What follows the headline, in whole sentences. */
export function sneakDetails({ found, failure, tightest, cells, seconds, blockers }: Sneak): Message[] {
  if (found && !tightest) return [message('sneak.neverTight')]
  if (tightest) {
    const { at, place, guard, gapSeconds } = tightest
    const where = { x: Math.floor(place.x), y: Math.floor(place.y) }
    const params = { at, ...where, guard: guard.name, gap: Math.abs(gapSeconds) }
    return [message(gapSeconds > 0 ? 'sneak.tightAfter' : 'sneak.tightBefore', params)]
  }
  if (failure === null || failure === 'noStart' || failure === 'noGoal') return []
  const end = cells.at(-1)
  const reach = end && failure !== 'startSeen' ? [message('sneak.reach', { x: end[0], y: end[1], seconds })] : []
  return [...reach, message(`sneak.${failure}`, { guards: nameList(blockers) })]
}
