import type { z } from 'zod'
import * as field from '../fields/declare'
import { objectKind } from './kind'

export const link = objectKind(
  {
    type: field.choice('field.type', ['teleporter', 'ladder', 'vent', 'lift'], (type) => `linkType.${type}`),
    bothWays: field.flag('field.bothWays', true),
    cost: field.number('field.cost', { min: 1, max: 1_000_000, whole: true, default: 10 }),
    seconds: field.seconds('field.seconds', 1),
    ability: field.text('field.ability', 'common.none'),
    enabled: field.flag('field.enabled', true),
    from: field.cell('field.from'),
    to: field.cell('field.to'),
    tags: field.tags,
  },
  { name: 'link' },
)
export type Link = z.infer<typeof link.schema>
