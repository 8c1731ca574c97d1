import type { z } from 'zod'
import * as field from '../fields/declare'
import { VALUE_TYPES } from '../fields/operand'
import { definition } from './definition'

/** A type, and a value of it to start with. */
export const TYPED_VALUE_FIELDS = {
  type: field.choice('field.type', VALUE_TYPES, (type) => `valueType.${type}`),
  value: field.operand('field.startsAs', 'type'),
}

export const variable = definition({
  scope: field.choice('field.scope', ['level', 'npc'], (scope) => `scope.${scope}`),
  ...TYPED_VALUE_FIELDS,
})
export type Variable = z.infer<typeof variable.schema>
