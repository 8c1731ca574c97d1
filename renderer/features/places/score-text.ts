import { sameCell } from '@shared/grid/cell'
import type { ChoiceFrame } from '@shared/simulation/frame'
import type { Params } from '@shared/text/message'
import { t } from '../../session/language'

const rounded = (value: number): number => Number(value.toFixed(1))

/** A place's score and its parts, or the filter that dropped it, a line each. */
export function scoreLines(
  { tests, chosen }: ChoiceFrame,
  { cell, dropped, score, values }: ChoiceFrame['places'][number],
): string[] {
  const paramsOf = (index: number): Params => ({
    measure: t(`measure.${tests[index].measure}`),
    value: rounded(values[index]),
    amount: tests[index].amount,
  })
  if (typeof dropped === 'string') return [t('score.dropped', { flaw: t(`flaw.${dropped}`) })]
  if (dropped !== null)
    return [t(tests[dropped].role === 'atLeast' ? 'score.atLeast' : 'score.atMost', paramsOf(dropped))]
  return [
    t(chosen && sameCell(chosen, cell) ? 'score.chosen' : 'score.total', { score: rounded(score) }),
    ...tests.flatMap(({ role }, index) => (role === 'score' ? t('score.part', paramsOf(index)) : [])),
  ]
}
