import { toTicks } from '../../behavior/ticks'
import { questFor, UNREACHABLE, type Quest } from './distances'
import { goalOf } from './goals'
import { Moves, type TimedMove } from './moves'
import { replay, waryMoves, type Slip } from './replay'
import type { Aim } from './result'
import { arrivalOf, gatherWaits, scenarioOf } from './route'
import { isUndisturbed, sceneAfter, type Scene } from './scene'
import { SneakSearch } from './search'

/** How often one objective or door is put off, and by how much: one delay at first, and one more after every six tries. */
const MOST_TRIES = 24
const DELAY_TICKS = toTicks(0.5)

/** A part of a route that was planned in one scene. It ends with an objective, or in a door that the player has opened. */
export interface Stretch {
  leg: number
  moves: Moves
  start: number
  from: number
  route: TimedMove[]
}

/** Where a plan came to nothing. `done` has been played, and `search` went on from it. */
export interface DeadEnd {
  done: Stretch[]
  /** It holds what slipped when it was played. Otherwise it is empty. */
  tried: Stretch
  quest: Quest
  search: SneakSearch
  why: 'start' | 'noWay' | Slip
}

export interface Terms {
  /** In ticks. */
  margin: number
  /** The index of the last objective to meet. */
  lastLeg: number
  /** How often in all it may go back and do something later. */
  retries: number
  /** It looks for the nearest approach even where it is too late to arrive. */
  thorough: boolean
}

/** `exhausted` is the search of the first stretch, if that tried all it could. */
type Outcome = { done: Stretch[] } | { done?: undefined; exhausted?: SneakSearch; isHopeless?: boolean }

export const routeOf = (stretches: readonly Stretch[]): TimedMove[] => stretches.flatMap(({ route }) => route)
const endOf = ({ route, start }: Stretch): number => route.at(-1)?.to ?? start

const quests = new WeakMap<Scene, Map<Aim, Quest>>()

function* questOf(moves: Moves, aim: Aim): Generator<number, Quest> {
  const known = quests.get(moves.scene) ?? new Map<Aim, Quest>()
  const quest = known.get(aim) ?? (yield* questFor(moves, goalOf(moves.scene, aim)))
  quests.set(moves.scene, known.set(aim, quest))
  return quest
}

/** Nothing tells what lies behind a door until it is open, so a plan is kept only that far. */
function upToDoor(route: TimedMove[]): TimedMove[] {
  const door = route.findIndex(({ opens }) => opens)
  return door < 0 ? route : route.slice(0, door + 1)
}

/**
 * Meets the objectives in order, depth first. Each stretch is the soonest that the scene allows, and is played before the
 * next scene is recorded from it. When what follows fails, the stretch is done later.
 */
export class MissionSearch {
  /** The one that got furthest. */
  deadEnd: DeadEnd | undefined
  private bestRank = [-1, 0]
  private retries: number

  constructor(
    private readonly aims: readonly Aim[],
    private readonly start: number,
    private readonly terms: Terms,
  ) {
    this.retries = terms.retries
  }

  /** `scene` is the world after `done`, which may have been held to a narrower margin. */
  *run(scene: Scene, leg = 0, done: Stretch[] = []): Generator<number, Stretch[] | undefined> {
    return (yield* this.goOn(scene, leg, done, done.length > 0)).done
  }

  private *goOn(scene: Scene, leg: number, done: Stretch[], mayWait = false): Generator<number, Outcome> {
    const last = done.at(-1)
    const [start, tick] = last ? [endOf(last), arrivalOf(last.route, last.from)] : [this.start, 0]
    const plain = new Moves(scene, this.terms.margin)
    const quest = yield* questOf(plain, this.aims[leg])
    const first = new SneakSearch(plain, quest)
    const from = first.startAt(start, tick, mayWait)
    const stretchOf = (route: TimedMove[]): Stretch => ({ leg, moves: plain, start, from: Math.max(tick, from), route })
    let [search, notBefore, isWary] = [first, 0, false]
    const note = (why: DeadEnd['why'], route: TimedMove[] = []): void =>
      this.note({ done, tried: stretchOf(route), quest, search, why })
    const entry = last?.route.at(-1)
    if (
      from < 0 ||
      (entry?.opens && plain.firstDeparture({ ...plain.courseOf(entry), shut: [] }, entry.departs, entry.departs) < 0)
    ) {
      note('start')
      return {}
    }
    const isHopeless = quest.goal.hindrance !== undefined || quest.ticksToGoal[start] === UNREACHABLE
    const restart = (moves: Moves): void => {
      search = new SneakSearch(moves, quest, notBefore)
      search.startAt(start, tick, mayWait)
    }
    /** The next leg's search, while it can tell that another arrival is of no use either. */
    let sieve: SneakSearch | undefined
    for (let tries = 0; ;) {
      const found = yield* search.next(this.terms.thorough && search === first)
      if (!found) {
        if (search === first) note('noWay')
        return { exhausted: search === first ? first : undefined, isHopeless }
      }
      const stretch = stretchOf(upToDoor(gatherWaits(search.moves, found, from)))
      const final = stretch.route.at(-1)
      if (sieve && !final?.opens) {
        if (sieve.startAt(endOf(stretch), arrivalOf(stretch.route, from)) < 0 || !(yield* sieve.next(false))) continue
        sieve = undefined
      }
      const slip = yield* replay(plain, this.start, routeOf([...done, stretch]))
      if (slip) note(slip, stretch.route)
      const [outcome, isTimeless]: [Outcome, boolean] = slip
        ? [{}, false]
        : yield* this.follow(scene, [...done, stretch])
      if (outcome.done) return outcome
      // What spoilt it may have been set off on the way, by a zone or by coming near to someone.
      const wary = isWary ? undefined : waryMoves(search.moves, [start, ...quest.goal.cells])
      if (wary && ((slip && !final?.opens) || stretch.route.some(({ to }) => wary.isBarred(plain.centre(to))))) {
        isWary = true
        restart(wary)
        continue
      }
      if (outcome.isHopeless) return outcome
      if (isTimeless && (outcome.exhausted || --this.retries >= 0)) {
        sieve = outcome.exhausted
        continue
      }
      if (++tries >= MOST_TRIES || --this.retries < 0) return {}
      const later = (final?.departs ?? from) + DELAY_TICKS * Math.ceil(tries / 6)
      const door = final?.opens
      const cells = door
        ? [...scene.doors].flatMap(([cell, each]) => (each === door ? cell : []))
        : quest.goal.deed
          ? []
          : quest.goal.cells
      if (!door) notBefore = later
      const { isBarred, delays } = search.moves
      restart(
        new Moves(
          search.moves.scene,
          plain.margin,
          isBarred,
          new Map([...delays, ...cells.map((cell) => [cell, later - 1] as const)]),
        ),
      )
    }
  }

  /** What comes of the stretches, and whether the world would be the same had the last of them ended at another time. */
  private *follow(scene: Scene, done: Stretch[]): Generator<number, [Outcome, boolean]> {
    const { leg, moves, route } = done[done.length - 1]
    const isDoor = route.at(-1)?.opens !== undefined
    if (!isDoor && leg === this.terms.lastLeg) return [{ done }, true]
    const whole = routeOf(done)
    const next = yield* sceneAfter(scene, {
      playerPath: scenarioOf(moves, this.start, whole).playerPath,
      ticks: arrivalOf(whole),
    })
    const outcome = yield* this.goOn(next, isDoor ? leg : leg + 1, done)
    return [outcome, !outcome.done && !isDoor && isUndisturbed(scene, next)]
  }

  private note(end: DeadEnd): void {
    const { why, tried, quest, search } = end
    const stuckAt = why === 'start' ? tried.start : endOf(tried)
    // A route that slipped for no reason that a recording shows leaves the question open, which must not be lost.
    const isOpen = typeof why === 'object' && !tried.route.at(-1)?.opens
    const remoteness = isOpen ? -1 : why === 'noWay' ? search.nearestApproach().remoteness : quest.remoteness(stuckAt)
    const [leg, least] = this.bestRank
    if (tried.leg < leg || (tried.leg === leg && remoteness >= least)) return
    this.bestRank = [tried.leg, remoteness]
    this.deadEnd = end
  }
}
