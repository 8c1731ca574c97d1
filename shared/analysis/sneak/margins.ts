import { toSeconds, toTicks } from '../../behavior/ticks'
import { LIMITS } from '../../model/limits'
import { MissionSearch, type DeadEnd, type Stretch } from './mission'
import type { Aim, Difficulty, TightMoment } from './result'
import { readyAt } from './route'
import type { Scene } from './scene'
import { tightestMoment } from './tightness'

const WIDEST = toTicks(LIMITS.margin)
/** Fewer than the route itself gets, as most trials of a margin are meant to fail. */
const RETRIES = 4

export interface Mission {
  scene: Scene
  aims: readonly Aim[]
  start: number
}

/** The widest margin that is known to do, in ticks, with its route, and where the narrowest that did not came to a halt. */
interface Bracket {
  margin: number
  stretches: Stretch[]
  deadEnd?: DeadEnd
}

/** The legs from `first` to `lastLeg`, after `done`. */
interface Part {
  scene: Scene
  done: Stretch[]
  first: number
  lastLeg: number
}

/** Halves the range up to `most`, after trying the `guesses`. */
function* widen(
  { aims, start }: Mission,
  part: Part,
  known: Bracket,
  most: number,
  guesses: number[],
): Generator<number, Bracket> {
  let best = known
  while (best.margin < most) {
    const margin = guesses.find((guess) => guess > best.margin && guess <= most) ?? Math.ceil((best.margin + most) / 2)
    const search = new MissionSearch(aims, start, { margin, lastLeg: part.lastLeg, retries: RETRIES, thorough: false })
    const found = yield* search.run(part.scene, part.first, part.done)
    if (found) best = { ...best, margin, stretches: found.slice(part.done.length) }
    else [best, most] = [{ ...best, deadEnd: search.deadEnd }, margin - 1]
  }
  return best
}

/**
 * A route sets off as soon as its margin lets it, so each of its waits ends in a moment that is just as tight. The one
 * that sets the margin lies where the search with a wider one could not get on.
 */
function limitOf({ margin, stretches, deadEnd }: Bracket): TightMoment | null {
  if (margin >= WIDEST) return null
  const ofLeg = stretches.filter(({ leg }) => leg === deadEnd?.tried.leg)
  const beyond = ofLeg.map((stretch): Stretch => {
    const index = Math.max(0, stretch.route.findLastIndex(({ to }) => deadEnd?.search.hasReached(to)) - 1)
    const { route, start, from } = stretch
    return {
      ...stretch,
      start: route.at(index)?.from ?? start,
      from: readyAt(route, index, from),
      route: route.slice(index),
    }
  })
  const there = tightestMoment(beyond)
  return there && toTicks(Math.abs(there.gapSeconds)) <= margin + 2 ? there : tightestMoment(stretches)
}

const difficultyOf = (bracket: Bracket): Difficulty => ({
  widestMargin: toSeconds(bracket.margin),
  setBy: limitOf(bracket),
})

/**
 * From a route that was found with some margin, the widest for each of its legs, and for the whole mission if it
 * has them all. A leg is tried in the world as that route leaves it.
 */
export function* widestMargins(
  mission: Mission,
  route: Stretch[],
  legCount: number,
): Generator<number, { whole: Difficulty | null; legs: Difficulty[] }> {
  const { margin } = route[0].moves
  let legs: Bracket[] = []
  for (let leg = 0; leg < legCount; leg++) {
    const [done, stretches] = [route.filter((each) => each.leg < leg), route.filter((each) => each.leg === leg)]
    const part = { scene: stretches[0].moves.scene, done, first: leg, lastLeg: leg }
    const isEasy = Math.abs(tightestMoment(stretches)?.gapSeconds ?? Infinity) > LIMITS.margin
    legs.push(yield* widen(mission, part, { margin, stretches }, WIDEST, isEasy ? [WIDEST] : []))
  }
  if (legCount < mission.aims.length) return { whole: null, legs: legs.map(difficultyOf) }
  const hardest = legs.reduce((least, leg) => (leg.margin < least.margin ? leg : least))
  if (legCount === 1) return { whole: difficultyOf(hardest), legs: [difficultyOf(hardest)] }
  // The legs bear on each other: a wider margin takes longer, and another arrival may suit the next leg better.
  const all = { scene: mission.scene, done: [], first: 0, lastLeg: legCount - 1 }
  const whole = yield* widen(mission, all, { margin, stretches: route }, legs[0].margin, [
    hardest.margin,
    hardest.margin + 1,
  ])
  legs = legs.map((own, leg) =>
    own.margin < whole.margin ? { ...whole, stretches: whole.stretches.filter((each) => each.leg === leg) } : own,
  )
  // Where one leg alone sets it, the two are told alike.
  return {
    whole: difficultyOf(legs.find((leg) => leg.margin === whole.margin) === hardest ? hardest : whole),
    legs: legs.map(difficultyOf),
  }
}
