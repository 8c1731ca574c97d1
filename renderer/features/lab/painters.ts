import { rgbOf } from '@shared/analysis/overlay/overlay'
import { cellIndex, cellOf, centreOf, isOnMap } from '@shared/grid/cell'
import { wholeMap } from '@shared/grid/mask'
import { CLOSED, lastStep, OPEN, statesAt, tracedCellAt } from '@shared/navigation/lab/algorithms'
import type { Route } from '@shared/navigation/route'
import type { LabAnswer } from '@shared/protocol/lab'
import { t } from '../../session/stores/app'
import { currentLevel } from '../../session/stores/document'
import { labQuery, labStore } from './state'
import { liveStore } from '../../session/stores/live'
import { pointerStore } from '../../session/stores/tools'
import { pixelOf, tinter } from '../../canvas/cell-image'
import { INK, LAB_COLORS } from '../../canvas/colors'
import type { Painter } from '../../canvas/pen'
import { drawPath } from '../../canvas/painters/paths'

const searchImage = tinter((state) =>
  state === OPEN
    ? pixelOf(rgbOf(LAB_COLORS.open), 0.75)
    : state === CLOSED
      ? pixelOf(rgbOf(LAB_COLORS.closed), 0.45)
      : 0,
)

function shownSearch(): { answer: LabAnswer; step: number } | undefined {
  const answer = liveStore.getState().lab
  if (!answer || !labQuery() || answer.width !== currentLevel().width) return undefined
  return { answer, step: Math.min(labStore.getState().step ?? Infinity, lastStep(answer.trace)) }
}

let drawn: { answer: LabAnswer; step: number; states: Uint8Array } | undefined

export const paintLabSearch: Painter = (pen) => {
  const [search, level] = [shownSearch(), currentLevel()]
  if (!search) return void (drawn = undefined)
  if (
    drawn?.answer !== search.answer ||
    drawn.step !== search.step ||
    drawn.states.length !== level.width * level.height
  ) {
    drawn = {
      ...search,
      states: statesAt(search.answer.trace, search.step, new Uint8Array(level.width * level.height)),
    }
  }
  pen.cells(searchImage(level, drawn.states), wholeMap(level))
}

const cellByCell = (route: Route): Parameters<typeof drawPath>[1] => ({
  route,
  points: route.cells,
  arrivesBy: route.cells.map((_, index) => route.links.find(({ step }) => step === index - 1)?.id ?? null),
})

export const paintLabRoutes: Painter = (pen) => {
  const [query, search] = [labQuery(), shownSearch()]
  if (!query) return
  if (search && search.step === lastStep(search.answer.trace)) {
    const { tables, query: asked } = search.answer
    for (const [index, { rows }] of [...tables.entries()].reverse()) {
      const row = rows.find(({ algorithm }) => algorithm === asked.algorithm)
      const stroke = { color: LAB_COLORS.routes[index], width: 3, dash: index > 0 ? [7, 4] : [], cased: true }
      if (row) drawPath(pen, cellByCell(row.route), [asked.from, asked.to], stroke)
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

export const paintLabHover: Painter = (pen) => {
  const [search, { point }, level] = [shownSearch(), pointerStore.getState(), currentLevel()]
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
