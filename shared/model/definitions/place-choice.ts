import { z } from 'zod'
import * as field from '../fields/declare'
import { schemaOf } from '../fields/schema'
import { LIMITS } from '../limits'
import { definition } from './definition'

/** What can be measured of a place. `simulation/places/measures.ts` says how. */
export const MEASURES = [
  'routeCost',
  'threatDistance',
  'lineOfSight',
  'shelter',
  'exposure',
  'approach',
  'passing',
  'damage',
  'layer',
  'allyAngle',
] as const
export type Measure = (typeof MEASURES)[number]

const amount = { min: -10_000, max: 10_000 }

/** A test drops the places that fail its filter, or else adds its measure, times its weight, to their scores. */
export const TEST_FIELDS = {
  measure: field.choice('field.measure', MEASURES, (measure) => `measure.${measure}`),
  layerId: field.onlyIf(
    ({ measure }) => measure === 'layer',
    field.optionalReference('kind.layers', 'layers', 'common.none'),
  ),
  role: field.choice('field.role', ['score', 'atLeast', 'atMost'], (role) => `testRole.${role}`),
  amount: field.number('field.value', { ...amount, default: 1 }),
}
export const placeTestSchema = schemaOf(TEST_FIELDS)
export type PlaceTest = z.infer<typeof placeTestSchema>

/** A way to choose a place: which places there are to choose from, and how each is tested. The highest score wins. */
export const placeChoice = definition({
  among: field.choice('field.among', ['cover', 'props', 'cells'], (among) => `among.${among}`),
  propId: field.onlyIf(({ among }) => among === 'props', {
    ...field.optionalTarget('kind.props', 'props', 'among.anyProp'),
    onDelete: 'clear' as const,
  }),
  reach: field.onlyIf(
    ({ among }) => among === 'cells',
    field.number('field.reach', { min: 1, max: 24, whole: true, default: 12, unit: 'unit.cells' }),
  ),
  tests: {
    ...field.list('field.tests', TEST_FIELDS),
    schema: z
      .array(placeTestSchema)
      .max(LIMITS.tests)
      .default(() => []),
  },
})
export type PlaceChoice = z.infer<typeof placeChoice.schema>
