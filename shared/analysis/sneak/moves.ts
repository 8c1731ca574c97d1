import { TICKS_PER_SECOND, toTicks } from '../../behavior/ticks'
import { cellAt, centreOf, type Point } from '../../grid/cell'
import type { Jump } from '../../navigation/cell-cost'
import { profileOf } from '../../model/level'
import type { Door } from '../../model/schema'
import { isInTheWay } from '../../simulation/reactions/doors'
import { speedOf } from '../../simulation/movement/player'
import { strideAlong, strideAt } from '../../simulation/movement/trip'
import type { Ground } from '../watch/ground'
import type { Lookout } from '../watch/lookout'
import { endOfOverlap, gapsBetween, NO_SPANS, type Spans } from '../watch/spans'
import type { Named } from './result'
import type { Scene } from './scene'

/** From one cell's centre to the next, by cell index. */
export interface Move {
  from: number
  to: number
  crouching: boolean
  linkId: string | null
  /** The door that the player opens on the way. */
  opens?: Door
}

export interface Deed extends Named {
  type: 'use' | 'takeDown' | 'hide'
}

export interface TimedMove extends Move {
  /** With one, the player stays where they are and does that. */
  deed?: Deed
  departs: number
  arrives: number
}

/** A move as the simulation carries it out. */
export interface Course {
  move: Move
  ticks: number
  /** Where the player can be seen on each tick from the departure, up to the arrival or the mouth of the link. */
  trail: Point[]
  /** The far cell's centre, where a player who arrives upright needs a check that the cell's safe spans do not make. */
  landing: Point | null
  /** When something that it needs is shut. */
  shut: Spans[]
}

const strideOf = (speed: number, percent: number): number => (speed * percent) / (100 * TICKS_PER_SECOND)

/** The silent moves that the player has, and the times at which each goes unseen by the margin. */
export class Moves {
  /** No step takes longer, in either gait. */
  readonly mostStepTicks: number
  readonly lookout: Lookout
  readonly ground: Ground
  readonly horizon: number

  constructor(
    readonly scene: Scene,
    readonly margin: number,
    /** Cells to keep out of. */
    readonly isBarred: (place: Point) => boolean = () => false,
    /** By cell index, the last tick on which the player may not yet set off into it. */
    readonly delays: ReadonlyMap<number, number> = new Map(),
  ) {
    this.lookout = scene.lookout
    this.ground = scene.ground
    this.horizon = scene.horizon
    const { level } = scene.ground.navigator
    const { playerWalkSpeed, playerCrouchSpeed } = level.settings
    const slowest = Math.min(...Array.from(level.terrains.values(), ({ speedPercent }) => speedPercent))
    this.mostStepTicks = Math.ceil(Math.SQRT2 / strideOf(Math.min(playerWalkSpeed, playerCrouchSpeed), slowest))
  }

  centre(cell: number): Point {
    return centreOf(cellAt(this.ground.grid, cell))
  }

  /** Only there does crouching hide the player. */
  isByLowWall(cell: number): boolean {
    return this.scene.byLowWall[cell] === 1
  }

  /** When the player may be at a cell's centre, crouching if that helps. */
  safeSpans(cell: number): Spans {
    const place = this.centre(cell)
    if (this.isBarred(place)) return NO_SPANS
    const seen = this.isByLowWall(cell) ? this.lookout.spansAt(place, true) : this.lookout.spansOfCell(cell)
    return gapsBetween(seen, this.margin, this.ground.shutCells.get(cell) ?? NO_SPANS, this.horizon)
  }

  /** A scripted player walks to a neighbour, and takes the first of several links to one cell. */
  isTaken(jump: Jump): boolean {
    const { moves, offsets, jumpsFrom } = this.ground.grid
    const isStep = offsets.some((offset, step) => moves[jump.from] & (1 << step) && jump.from + offset === jump.to)
    return !isStep && jumpsFrom.get(jump.from)?.find(({ to }) => to === jump.to) === jump
  }

  linkTicks(id: string): number {
    return 1 + Math.max(1, toTicks(this.ground.navigator.level.links.get(id)?.seconds ?? 0))
  }

  /** No step between the two takes less, in either gait. */
  leastTicks(from: number, to: number, isDiagonal: boolean): number {
    const { navigator } = this.ground
    const { playerWalkSpeed, playerCrouchSpeed } = navigator.level.settings
    const percent = Math.max(navigator.terrainAt(from).speedPercent, navigator.terrainAt(to).speedPercent)
    const stride = strideOf(Math.max(playerWalkSpeed, playerCrouchSpeed), percent)
    return Math.ceil((isDiagonal ? Math.SQRT2 : 1) / stride - 1e-6)
  }

  /** The door that a straight step between the two may have to open. */
  doorBetween(from: number, to: number): Door | undefined {
    const door = this.ground.latchedCells.has(to) ? this.scene.doors.get(to) : undefined
    return door === this.scene.doors.get(from) ? undefined : door
  }

  courseOf(move: Move): Course {
    const { navigator, grid, shutCells, latchedCells, shutLinks } = this.ground
    const [from, to] = [cellAt(grid, move.from), cellAt(grid, move.to)]
    const shut: Spans[] = []
    if (shutCells.size + latchedCells.size + shutLinks.size > 0) {
      const across = to[0] - from[0]
      const needed = move.linkId ? [move.to] : [move.from, move.to, move.from + across, move.to - across]
      const latches = move.opens
        ? []
        : needed.map((cell) => this.doorBetween(move.from, cell) && latchedCells.get(cell))
      for (const spans of [
        ...needed.map((cell) => shutCells.get(cell)),
        ...latches,
        shutLinks.get(move.linkId ?? ''),
      ]) {
        if (spans) shut.push(spans)
      }
    }
    const delay = this.delays.get(move.to)
    if (delay !== undefined) shut.push([0, delay])
    const landing = !move.crouching && this.isByLowWall(move.to) ? centreOf(to) : null
    if (move.linkId) return { move, ticks: this.linkTicks(move.linkId), trail: [centreOf(from)], landing, shut }
    const speed = speedOf(navigator.level.settings, move.crouching ? 'crouch' : 'walk')
    const path = { points: [from, to], arrivesBy: [null, null] }
    const trail: Point[] = []
    let door = move.opens
    for (let place = { x: from[0] + 0.5, y: from[1] + 0.5, next: 1 }; place.next < 2;) {
      trail.push(place)
      const ahead = strideAlong(place, { path, next: 1 }, strideAt(navigator, place, speed))
      if (door && isInTheWay(door, place, ahead, profileOf(navigator.level).radius)) {
        for (let tick = 0; tick <= toTicks(door.seconds); tick++) trail.push(place)
        door = undefined
      }
      place = ahead
    }
    return { move, ticks: trail.length, trail, landing, shut }
  }

  /** The first of these ticks on which the player can set off on the course, or -1. */
  firstDeparture({ move, ticks, trail, landing, shut }: Course, earliest: number, latest: number): number {
    const { lookout, margin } = this
    for (let tick = earliest; tick <= latest;) {
      let next = tick
      for (const spans of shut) next = Math.max(next, endOfOverlap(spans, tick, tick + (move.linkId ? 1 : ticks)) + 1)
      for (let along = 0; along < trail.length && next === tick; along++) {
        const seen = lookout.lastSeen(trail[along], move.crouching, tick + along - margin, tick + along + margin)
        if (seen >= 0) next = seen + margin - along + 1
      }
      if (landing && next === tick) {
        const seen = lookout.lastSeen(landing, false, tick + ticks - margin, tick + ticks + margin)
        if (seen >= 0) next = seen + margin - ticks + 1
      }
      if (next === tick) return tick
      tick = next
    }
    return -1
  }
}
