import { cellAt, cellIndex, EPSILON, type Cell, type Point } from '../../grid/cell'
import type { PlaceTest } from '../../model/definitions/place-choice'
import { byId } from '../../model/level'
import type { PlaceChoice } from '../../model/schema'
import { itemsNamed } from '../../model/tags'
import { STRAIGHT } from '../../navigation/route'
import type { Router } from '../../navigation/router'
import { spreadFrom, wayTo, type Reached } from '../../navigation/spread'
import { canWalkTo, leastCost } from '../../perception/cover'
import { standingPlaces } from '../../perception/reach'
import type { Dropped } from '../frame'
import { standingCell } from '../movement/trip'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'
import { measureOf, needsWay, type Candidate, type Chooser, type Way } from './measures'
import type { Refuge } from '../brain/state'
import { damageAt } from '../world/health'

export interface Judged extends Candidate {
  /** Null if it has passed every filter. */
  dropped: Dropped | null
  score: number
  /** What each test measured, as far as it got. */
  values: number[]
}

const fails = ({ role, amount }: PlaceTest, value: number): boolean =>
  role === 'atLeast' ? value < amount - EPSILON : role === 'atMost' && value > amount + EPSILON

/** One NPC's choosing of a place, on one tick. */
export class Choosing {
  private readonly chooser: Chooser
  private readonly from: Cell
  private taken: Refuge[] | undefined
  private spread: Map<number, Reached> | undefined

  constructor(
    private readonly world: World,
    npc: NpcState,
    private readonly router: Router,
    private readonly choice: PlaceChoice,
    threat: Point | null,
  ) {
    this.chooser = { world, npc, threat, exposed: new Map() }
    this.from = standingCell(npc)
  }

  /** Cover points and props in order of id, and cells from the cheapest to reach. */
  candidates(): Candidate[] {
    const [{ level }, { among, propId, reach }, { grid }] = [this.world, this.choice, this.router]
    if (among === 'cover') return byId(level.coverPoints).map((cover) => ({ cell: cover.cell, cover }))
    if (among === 'props') {
      const props = propId === null ? byId(level.props) : itemsNamed(level, 'props', propId)
      return props.flatMap((prop) => standingPlaces(grid, prop.cell)).map((cell) => ({ cell, cover: null }))
    }
    this.spread = spreadFrom(grid, this.from, reach)
    return Array.from(this.spread.keys(), (cell) => ({ cell: cellAt(grid, cell), cover: null }))
  }

  wayTo(cell: Cell): Way {
    const { grid } = this.router
    const reached = this.spread?.get(cellIndex(grid, cell))
    if (!this.spread || !reached) return this.router.cached(this.from, cell).route
    return { cost: reached.cost, cells: wayTo(grid, this.spread, cellIndex(grid, cell)) }
  }

  /** With `isQuick` it leaves out the tests that need a search, and gives the most that the place could score. */
  judge(candidate: Candidate, isQuick = false, mindsOthers = true): Judged {
    const { tests } = this.choice
    const judged: Judged = { ...candidate, dropped: null, score: 0, values: [] }
    const drop = (dropped: Dropped): Judged => ({ ...judged, dropped })
    let way: Way | undefined
    const passes = (index: number): boolean => {
      judged.values[index] = measureOf(
        this.chooser,
        candidate,
        tests[index],
        () => (way ??= this.wayTo(candidate.cell)),
      )
      return !fails(tests[index], judged.values[index])
    }
    const firstFailed = (ofWay: boolean): number =>
      tests.findIndex((test, index) => needsWay(test.measure) === ofWay && !passes(index))
    let failed = firstFailed(false)
    if (failed >= 0) return drop(failed)
    if (mindsOthers && this.isTaken(candidate)) return drop('taken')
    if (damageAt(this.world, candidate.cell) > 0) return drop('hurts')
    if (!canWalkTo(this.router, this.from, candidate.cell)) return drop('unreachable')
    if (!isQuick && (failed = firstFailed(true)) >= 0) return drop(failed)
    tests.forEach((test, index) => {
      if (test.role === 'score') judged.score += test.amount * (judged.values[index] ?? this.bestCase(test, candidate))
    })
    return judged
  }

  /** The highest score wins, and of two the same, the earlier candidate. No route is sought for one that cannot win. */
  best(): Judged | undefined {
    const hopes = this.candidates()
      .map((candidate, order) => ({ order, hope: this.judge(candidate, true) }))
      .filter(({ hope }) => hope.dropped === null)
      .sort((a, b) => (a.hope.score === b.hope.score ? 0 : b.hope.score - a.hope.score))
    let best: { order: number; judged: Judged } | undefined
    for (const { order, hope } of hopes) {
      if (best && hope.score < best.judged.score) break
      const judged = this.judge(hope)
      const isBetter =
        !best || judged.score > best.judged.score || (judged.score === best.judged.score && order < best.order)
      if (judged.dropped === null && isBetter) best = { order, judged }
    }
    return best?.judged
  }

  private bestCase({ measure, amount }: PlaceTest, { cell }: Candidate): number {
    if (amount > 0) return Infinity
    return measure === 'routeCost' ? leastCost(this.router.grid, this.from, cell) / STRAIGHT : 0
  }

  /** A cover point by its id. Any other place is taken along with the cells around it. */
  private isTaken({ cell: [x, y], cover }: Candidate): boolean {
    if (!this.taken) {
      this.taken = []
      for (const other of this.world.state.npcs)
        if (other.refuge && other !== this.chooser.npc) this.taken.push(other.refuge)
    }
    return this.taken.some((other) =>
      cover ? other.coverId === cover.id : Math.abs(other.cell[0] - x) <= 1 && Math.abs(other.cell[1] - y) <= 1,
    )
  }
}
