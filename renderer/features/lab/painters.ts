import { rgbOf } from '@shared/analysis/overlay/overlay'
import { cellIndex, cellOf, centreOf, isOnMap } from '@shared/grid/cell'
import { wholeMap } from '@shared/grid/mask'
import { CLOSED, lastStep, OPEN, statesAt, tracedCellAt } from '@shared/navigation/lab/algorithms'
import type { Path, Route } from '@shared/navigation/route'
import type { LabAnswer } from '@shared/protocol/lab'
import { pixelOf, tinter } from '../../canvas/cell-image'
import { INK, LAB_COLORS } from '../../canvas/colors'
import type { Painter } from '../../canvas/painter'
import { drawPath } from '../../canvas/painters/paths'
import { t } from '../../session/language'
import type { Session } from '../../session/session'

const searchImage = tinter((state) =>
  state === OPEN
    ? pixelOf(rgbOf(LAB_COLORS.open), 0.75)
    : state === CLOSED
      ? pixelOf(rgbOf(LAB_COLORS.closed), 0.45)
      : 0,
)

function shownSearch(session: Session): { answer: LabAnswer; step: number } | undefined {
  const answer = session.live.state.lab
  if (!answer || !session.lab.query() || answer.width !== session.level.width) return undefined
  return { answer, step: Math.min(session.lab.state.step ?? Infinity, lastStep(answer.trace)) }
}

/** What was last drawn of each answer: working it out again means going through the whole search. */
const drawnSteps = new WeakMap<LabAnswer, { step: number; states: Uint8Array }>()

export const paintLabSearch: Painter = (session, pen) => {
  const [search, level] = [shownSearch(session), session.level]
  if (!search) return
  const { answer, step } = search
  let drawn = drawnSteps.get(answer)
  if (drawn?.step !== step || drawn.states.length !== level.width * level.height) {
    drawn = { step, states: statesAt(answer.trace, step, new Uint8Array(level.width * level.height)) }
    drawnSteps.set(answer, drawn)
  }
  pen.cells(searchImage(level, drawn.states), wholeMap(level))
}

const cellByCell = (route: Route): Path => ({
  route,
  points: route.cells,
  arrivesBy: route.cells.map((_, index) => route.links.find(({ step }) => step === index - 1)?.id ?? null),
})

export const paintLabRoutes: Painter = (session, pen) => {
  const [query, search] = [session.lab.query(), shownSearch(session)]
  if (!query) return
  if (search && search.step === lastStep(search.answer.trace)) {
    const { tables, query: asked } = search.answer
    for (const [index, { rows }] of [...tables.entries()].reverse()) {
      const row = rows.find(({ algorithm }) => algorithm === asked.algorithm)
      const stroke = { color: LAB_COLORS.routes[index], width: 3, dash: index > 0 ? [7, 4] : [], cased: true }
      if (row) drawPath(session, pen, cellByCell(row.route), [asked.from, asked.to], stroke)
    }
  }
  for (const [cell, letter] of [
    [query.from, 'A'],
    [query.to, 'B'],
  ] as const) {
    pen.circle(centreOf(cell), 10).solid(INK.light)
    pen.text(centreOf(cell), letter, 12, INK.dark)
  }
}

export const paintLabHover: Painter = (session, pen) => {
  const [search, { point }, level] = [shownSearch(session), session.pointer.state, session.level]
  if (!search || !point || !isOnMap(level, cellOf(point))) return
  const traced = tracedCellAt(search.answer.trace, search.step, cellIndex(level, cellOf(point)))
  if (!traced) return
  const [g, h, f] = [traced.g, traced.h, traced.f].map((value) => Number(value.toFixed(1)))
  pen.label(
    centreOf(cellOf(point)),
    t('labPanel.cell', { state: t(traced.isClosed ? 'labPanel.closed' : 'labPanel.open'), g, h, f }),
    { offset: -26, insists: true },
  )
}
