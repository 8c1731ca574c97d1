import type { Cell, Point } from '../../grid/cell'
import type { Path, Route } from '../../navigation/route'
import type { PropUse, Transit, Trip } from '../movement/state'
import type { Value } from '../reactions/state'
import { flag, listOf, mapOf, nullable, real, recordOf, text, unsaved, whole, word, type Codec } from './codec'

export const POINT = { x: real, y: real }
export const point = recordOf<Point>(POINT)

export const cell: Codec<Cell> = {
  write(out, value) {
    out.whole(value[0])
    out.whole(value[1])
  },
  read: (input) => [input.whole(), input.whole()],
}

const BY_KIND: Codec<Value>[] = [flag, real, text, nullable(cell)]
const KINDS = ['boolean', 'number', 'string', 'object']
const value: Codec<Value> = {
  write(out, held) {
    const kind = KINDS.indexOf(typeof held)
    out.whole(kind)
    BY_KIND[kind].write(out, held)
  },
  read: (input) => BY_KIND[input.whole()].read(input),
}
export const variables = mapOf(text, value)
export const abilities = mapOf(text, flag)

const route = recordOf<Route>({
  status: word(),
  cost: whole,
  cells: listOf(cell),
  links: listOf(recordOf<Route['links'][number]>({ step: whole, id: text })),
  expanded: unsaved(0),
})

const trip = recordOf<Trip>({
  owner: whole,
  wantedProfileId: nullable(text),
  from: cell,
  goal: cell,
  path: recordOf<Path>({ route, points: listOf(cell), arrivesBy: listOf(nullable(text)) }),
  next: whole,
  plannedAt: whole,
  checkedAt: unsaved(-1),
})

/** What NPCs and players both have. */
export const AGENT = {
  ...POINT,
  facing: real,
  health: real,
  trip: nullable(trip),
  transit: nullable(recordOf<Transit>({ linkId: text, to: cell, endsAt: whole })),
  use: nullable(recordOf<PropUse>({ propId: text, owner: whole, cell, endsAt: nullable(whole) })),
  zones: listOf(text),
}
