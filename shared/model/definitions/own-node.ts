import { z } from 'zod'
import { COMPARISON_FIELDS } from '../comparison'
import { effectList } from '../effects'
import * as field from '../fields/declare'
import type { Described } from '../fields/field'
import { schemaOf } from '../fields/schema'
import { LIMITS } from '../limits'
import { definition } from './definition'
import { TYPED_VALUE_FIELDS } from './variable'

export const PARAMETER_FIELDS = {
  name: field.text('field.name'),
  type: TYPED_VALUE_FIELDS.type,
  value: { ...TYPED_VALUE_FIELDS.value, label: 'field.default', mayBind: false } as const,
}
export const parameterSchema = schemaOf(PARAMETER_FIELDS)
export type Parameter = z.infer<typeof parameterSchema>

const standIn = <F extends Described>(group: string, answer: string | null, described: F): F =>
  field.onlyIf((node) => node.group === group && (answer === null || node.answer === answer), {
    ...described,
    section: 'section.standIn',
  })

/** One of the game's own actions or conditions. Its stand-in plays it wherever the game's code does not. */
export const ownNode = definition({
  /** Trees rest on it, so the editor never changes it. */
  group: field.custom('field.type', z.enum(['action', 'condition']).default('action')),
  description: field.text('field.description'),
  color: field.onlyIf(({ group }) => group === 'action', field.colorOr('#f2a6c8')),
  parameters: {
    ...field.list('field.parameters', PARAMETER_FIELDS),
    schema: z
      .array(parameterSchema)
      .max(LIMITS.parameters)
      .default(() => []),
  },
  seconds: standIn(
    'action',
    null,
    field.boundNumber('field.takes', { min: 0, max: LIMITS.seconds, default: 1, unit: 'unit.seconds' }),
  ),
  result: standIn(
    'action',
    null,
    field.choice('field.result', ['success', 'failure'], (result) => `nodeStatus.${result}`),
  ),
  effects: standIn('action', null, effectList('field.onFinish')),
  answer: standIn(
    'condition',
    null,
    field.choice('field.holds', ['always', 'never', 'chance', 'comparison'], (answer) => `standIn.${answer}`),
  ),
  percent: standIn(
    'condition',
    'chance',
    field.boundNumber('param.percent', { min: 0, max: 100, default: 50, unit: 'unit.percent' }),
  ),
  comparison: standIn('condition', 'comparison', field.group('field.onlyIf', COMPARISON_FIELDS)),
})
export type OwnNode = z.infer<typeof ownNode.schema>
