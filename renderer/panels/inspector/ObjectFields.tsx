import { clamp } from '@shared/grid/cell'
import { LINK_TYPES, zoneSchema, type Zone } from '@shared/model/schema'
import type { ReactElement } from 'react'
import { t } from '../../session/language'
import { Form } from '../../ui/form'
import { useSession } from '../../ui/hooks'
import { Hint } from '../../ui/layout'
import type { InspectorProps } from './forms'

export const CoverFields = ({ form }: InspectorProps<'coverPoints'>): ReactElement => (
  <>
    {form.cell('cell')}
    {form.number('facing', 'unit.degrees')}
    {form.number('arc', 'unit.degrees')}
    <Hint>{t('cover.hint')}</Hint>
  </>
)

export const MarkerFields = ({ form }: InspectorProps<'markers'>): ReactElement => (
  <>
    {form.cell('cell')}
    <Hint>{t(`role.${form.items[0].role}.hint`)}</Hint>
  </>
)

export const DoorFields = ({ form }: InspectorProps<'doors'>): ReactElement => (
  <>
    {form.cell('cell')}
    {form.check('open')}
  </>
)

export const LinkFields = ({ form }: InspectorProps<'links'>): ReactElement => (
  <>
    {form.select(
      'type',
      LINK_TYPES.map((type) => [type, t(`linkType.${type}`)]),
    )}
    {form.cell('from')}
    {form.cell('to')}
    {form.number('cost')}
    {form.number('seconds', 'unit.seconds')}
    {form.text('ability', t('common.none'))}
    {form.check('bothWays')}
    {form.check('enabled')}
    <Hint>{t('link.hint')}</Hint>
  </>
)

export function ZoneFields({ form: { items } }: InspectorProps<'zones'>): ReactElement {
  const session = useSession()
  const form = new Form<Zone>(zoneSchema, items, (changes, mergeKey) =>
    session.document.change(
      'edit.change',
      (draft) => {
        const { width, height } = draft.level
        const keptOnMap = (zone: Zone): Zone => ({
          ...zone,
          width: clamp(zone.width, 1, width - zone.cell[0]),
          height: clamp(zone.height, 1, height - zone.cell[1]),
        })
        draft.putAll(
          'zones',
          items.map((zone) => keptOnMap({ ...zone, ...changes })),
        )
      },
      mergeKey,
    ),
  )
  return (
    <>
      {form.cell('cell')}
      {form.number('width', 'unit.cells')}
      {form.number('height', 'unit.cells')}
      {form.color('color')}
    </>
  )
}
