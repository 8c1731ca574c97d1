import { toSeconds, toTicks } from '../../behavior/ticks'
import type { Point } from '../../grid/cell'
import type { Stretch } from './mission'
import type { TightMoment } from './result'
import { arrivalOf, readyAt } from './route'

/** A gaze further off in time than this makes no moment tight. */
const TIGHT_TICKS = toTicks(15)

function tightestOf({ moves, start, from, route }: Stretch): TightMoment | null {
  const { lookout } = moves
  let tightest: TightMoment | null = null
  let least = TIGHT_TICKS + 1
  const consider = (place: Point, crouching: boolean, tick: number): void => {
    for (let seen = tick + least; ;) {
      seen = lookout.lastSeen(place, crouching, tick - least + 1, seen - 1)
      if (seen < 0) return
      least = Math.abs(seen - tick)
      const { id, name } = lookout.recording.npcs[lookout.watcherAt(place, crouching, seen)]
      const [at, gapSeconds] = [toSeconds(tick), toSeconds(seen - tick)]
      tightest = { at, place: { x: place.x, y: place.y }, guard: { id, name: name || id }, gapSeconds }
    }
  }
  const considerStay = (cell: number, tick: number): void => consider(moves.centre(cell), moves.isByLowWall(cell), tick)
  route.forEach((move, index) => {
    // A wait is tightest at one of its ends.
    if (move.departs > readyAt(route, index, from)) considerStay(move.from, readyAt(route, index, from))
    if (move.deed) {
      const hidingTicks = move.deed.type === 'hide' ? moves.scene.hidingPlaces.get(move.to)?.ticks : 0
      for (const tick of [move.departs, move.departs + (hidingTicks ?? 0), move.arrives]) considerStay(move.to, tick)
      return
    }
    const { trail, landing } = moves.courseOf(move)
    trail.forEach((place, along) => consider(place, move.crouching, move.departs + along))
    if (landing) consider(landing, false, move.arrives)
  })
  considerStay(route.at(-1)?.to ?? start, arrivalOf(route, from))
  return tightest
}

export const tightestMoment = (stretches: readonly Stretch[]): TightMoment | null =>
  stretches
    .flatMap((stretch) => tightestOf(stretch) ?? [])
    .sort((a, b) => Math.abs(a.gapSeconds) - Math.abs(b.gapSeconds))
    .at(0) ?? null
