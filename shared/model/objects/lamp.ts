import type { z } from 'zod'
import * as field from '../fields/declare'
import { objectKind } from './kind'

export const lamp = objectKind(
  {
    cell: field.cell(),
    enabled: field.flag('field.enabled', true),
    radius: field.number('field.radius', { min: 1, max: 32, default: 6, unit: 'unit.cells' }),
    /** What it adds to the light layer at its own cell. */
    brightness: field.number('field.brightness', { min: 1, max: 255, whole: true, default: 255, hasSlider: true }),
    tags: field.tags,
  },
  { name: 'lamp' },
)
export type Lamp = z.infer<typeof lamp.schema>
