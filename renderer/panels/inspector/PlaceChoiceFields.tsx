import { placeTestSchema, TEST_FIELDS, type PlaceTest } from '@shared/model/definitions/place-choice'
import { LIMITS } from '@shared/model/limits'
import { Plus } from 'lucide-react'
import type { ReactElement } from 'react'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { rowsOfPart } from '../../ui/form'
import { Hint, Section } from '../../ui/layout'
import { Parts } from '../../ui/Parts'
import type { InspectorProps } from './forms'

const SIGNS = { score: '×', atLeast: '≥', atMost: '≤' }
const titleOf = ({ measure, role, amount }: PlaceTest): string => `${t(`measure.${measure}`)} ${SIGNS[role]} ${amount}`

export function PlaceChoiceFields({ form }: InspectorProps<'placeChoices'>): ReactElement {
  const [{ tests }] = form.items
  const add = (
    <Button
      label={t('placeChoice.addTest')}
      icon={Plus}
      iconOnly
      tone="plain"
      disabled={tests.length >= LIMITS.tests}
      onClick={() => form.update({ tests: [...tests, placeTestSchema.parse({ amount: -1 })] })}
    />
  )
  return (
    <>
      {form.rows()}
      <Section title={t('field.tests')} actions={add}>
        <Parts parts={tests} title={titleOf} onChange={(next) => form.update({ tests: next })}>
          {(test, replace) => rowsOfPart(TEST_FIELDS, test, replace)}
        </Parts>
      </Section>
      <Hint>{t('placeChoice.hint')}</Hint>
    </>
  )
}
