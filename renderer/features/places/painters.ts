import { cellOf, centreOf, rectBetween, sameCell } from '@shared/grid/cell'
import { STATES } from '@shared/model/trees/states'
import { INK } from '../../canvas/colors'
import type { Painter } from '../../canvas/painter'
import { scoreLines } from './score-text'

/** From the worst score to the best. They differ in lightness too, so that they need no telling of hues. */
const [WORST, BEST] = [
  [70, 60, 160],
  [253, 231, 37],
]

const colorAt = (share: number): string =>
  `rgb(${WORST.map((low, part) => Math.round(low + (BEST[part] - low) * share)).join()})`

/** For the selected NPC: each place that it chooses among by its score, or what its team has still to search. */
export const paintPlaces: Painter = (session, pen) => {
  const { choice, unsearched = [] } = session.live.state.frame?.focus ?? {}
  for (const cell of unsearched) pen.rect(rectBetween(cell, cell)).fill(STATES.search.color, 0.3)
  if (!choice) return
  const scores = choice.places.flatMap(({ dropped, score }) => (dropped === null ? score : []))
  const [least, most] = [Math.min(...scores), Math.max(...scores)]
  for (const { cell, name, dropped, score } of choice.places) {
    pen.rect(rectBetween(cell, cell))
    if (dropped === null) pen.fill(colorAt(most > least ? (score - least) / (most - least) : 1), 0.7)
    else pen.fill(INK.dark, name ? 0.55 : 0.22)
  }
  if (choice.chosen)
    pen.rect(rectBetween(choice.chosen, choice.chosen)).stroke({ color: INK.light, width: 2, cased: true })
}

/** How the place under the pointer scored, or what dropped it. */
export const paintPlaceHover: Painter = (session, pen) => {
  const [choice, { point }] = [session.live.state.frame?.focus?.choice, session.pointer.state]
  const place =
    point && !session.pointer.state.isDragging && choice?.places.find(({ cell }) => sameCell(cell, cellOf(point)))
  if (!choice || !place) return
  pen.label(centreOf(place.cell), scoreLines(choice, place), { offset: -pen.scale / 2 - 12, insists: true })
}
