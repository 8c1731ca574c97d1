import { placeChoice, type Measure, type PlaceChoice, type PlaceTest } from '../definitions/place-choice'

type Sketch = [Measure, PlaceTest['role'], amount: number]

/* @__NO_SIDE_EFFECTS__ */
const sketch = (id: string, name: string, among: PlaceChoice['among'], ...tests: Sketch[]): PlaceChoice =>
  placeChoice.schema.parse({
    id,
    name,
    among,
    tests: tests.map(([measure, role, amount]) => ({ measure, role, amount })),
  })

/** What Retreat goes by unless it is given another. */
export const RETREAT_CHOICE = sketch(
  'retreat',
  'Retreat',
  'cover',
  ['shelter', 'atLeast', 1],
  ['passing', 'atMost', 0],
  ['routeCost', 'score', -1],
  ['approach', 'score', -3],
)

export const FIRING_POSITION = sketch(
  'firing-position',
  'Firing position',
  'cover',
  ['shelter', 'atLeast', 1],
  ['lineOfSight', 'atLeast', 1],
  ['threatDistance', 'atLeast', 3],
  ['threatDistance', 'atMost', 10],
  ['passing', 'atMost', 0],
  ['routeCost', 'score', -1],
  ['exposure', 'score', -0.5],
)

const FLANK = sketch(
  'flank',
  'Flank',
  'cells',
  ['lineOfSight', 'atLeast', 1],
  ['threatDistance', 'atLeast', 3],
  ['threatDistance', 'atMost', 7],
  ['passing', 'atMost', 0],
  ['allyAngle', 'score', 0.2],
  ['routeCost', 'score', -0.3],
  ['exposure', 'score', -0.5],
)

export const PLACE_CHOICE_TEMPLATES = {
  firingPosition: FIRING_POSITION,
  flank: { ...FLANK, reach: 18 },
  retreat: RETREAT_CHOICE,
}
