import * as field from './fields/declare'
import type { Values, ValuesOf } from './fields/field'

const RELATIONS = ['equal', 'notEqual', 'below', 'atMost', 'above', 'atLeast'] as const

const hasVariable = ({ variableId }: Values): boolean => Boolean(variableId)

/** What a variable is held against. Only numbers can be below or above. */
export const AGAINST_FIELDS = {
  is: field.onlyIf(
    hasVariable,
    field.choice('field.is', RELATIONS, (relation) => `relation.${relation}`),
  ),
  value: field.onlyIf(hasVariable, field.operand('field.value', 'variableId', true)),
}

/** With no variable it always holds. */
export const COMPARISON_FIELDS = {
  variableId: field.optionalReference('field.onlyIf', 'variables', 'comparison.always'),
  ...AGAINST_FIELDS,
}
export type Comparison = ValuesOf<typeof COMPARISON_FIELDS>
