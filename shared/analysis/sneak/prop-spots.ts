import { toTicks } from '../../behavior/ticks'
import { cellIndex, centreOf, distance, sameCell, type Cell } from '../../grid/cell'
import { byId } from '../../model/level'
import { cellsCovered } from '../../model/objects/area'
import type { Prop } from '../../model/schema'
import { reaches } from '../../simulation/reactions/props'
import type { Ground } from '../watch/ground'
import type { Recording } from '../watch/recording'
import { gapsBetween, NO_SPANS, type Spans } from '../watch/spans'

/** A cell from which the player can use a prop. */
export interface PropSpot {
  prop: Prop
  ticks: number
  usable: Spans
}

export const cellsAround = ([x, y]: Cell, reach: number): Cell[] =>
  cellsCovered({ cell: [x - reach, y - reach], width: 2 * reach + 1, height: 2 * reach + 1 })

/** By cell index. The player uses the nearest prop that they may, so a spot is no good while a nearer one is usable. */
export function spotsOf(
  { level, sights, from, uses, length }: Recording,
  { grid }: Ground,
  prop: Prop,
): Map<number, PropSpot> {
  const sight = sights[from + 1]
  const usableOf = ({ id }: Prop): Spans => uses.get(id)?.usable ?? NO_SPANS
  const rivals = byId(level.props).filter(({ id }) => uses.has(id))
  const spots = new Map<number, PropSpot>()
  for (const cell of cellsAround(prop.cell, 1).filter((each) => grid.isOpen(...each))) {
    const place = centreOf(cell)
    const near = rivals
      .filter((other) => reaches(sight, place, other))
      .sort((a, b) => distance(place, centreOf(a.cell)) - distance(place, centreOf(b.cell)))
    // A hiding place that can be stood on takes the player in, so they go there first.
    if (!near.includes(prop) || (prop.hides && grid.isOpen(...prop.cell) && !sameCell(cell, prop.cell))) continue
    const usable = near
      .slice(0, near.indexOf(prop))
      .reduce(
        (left, rival) => gapsBetween(gapsBetween(left, 0, NO_SPANS, length), 0, usableOf(rival), length),
        usableOf(prop),
      )
    spots.set(cellIndex(grid, cell), { prop, ticks: toTicks(prop.seconds), usable })
  }
  return spots
}

/** One with effects would change the world in the middle of a leg. */
export const hidingPlacesOf = (recording: Recording, ground: Ground): Map<number, PropSpot> =>
  new Map(
    byId(recording.level.props)
      .filter(({ hides, effects }) => hides && effects.length === 0)
      .flatMap((prop) => [...spotsOf(recording, ground, prop)].filter(([, { usable }]) => usable.length > 0)),
  )
