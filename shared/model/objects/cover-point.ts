import type { z } from 'zod'
import * as field from '../fields/declare'
import { objectKind } from './kind'

export const coverPoint = objectKind(
  {
    cell: field.cell(),
    /** Toward what shelters the point. */
    facing: field.facing,
    arc: field.number('field.arc', { min: 1, max: 360, whole: true, default: 120, unit: 'unit.degrees' }),
  },
  { name: 'coverPoint' },
)
export type CoverPoint = z.infer<typeof coverPoint.schema>
