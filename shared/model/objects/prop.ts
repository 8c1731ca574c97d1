import type { z } from 'zod'
import * as field from '../fields/declare'
import { objectKind } from './kind'
import { PROP_TRAIT_FIELDS } from './prop-traits'
import { typedFields } from './typed'

export const prop = objectKind(
  {
    cell: field.cell(),
    facing: field.facing,
    enabled: field.flag('field.enabled', true),
    ...PROP_TRAIT_FIELDS,
    ...typedFields('propTypes', PROP_TRAIT_FIELDS),
  },
  { name: 'prop' },
)
export type Prop = z.infer<typeof prop.schema>
