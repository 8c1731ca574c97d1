import { setParameters } from '@shared/edit/own-nodes'
import { PARAMETER_FIELDS, parameterSchema, type Parameter } from '@shared/model/definitions/own-node'
import { numberedName } from '@shared/model/ids'
import { LIMITS } from '@shared/model/limits'
import { Plus } from 'lucide-react'
import type { ReactElement } from 'react'
import { t } from '../../session/language'
import { BindingContext } from '../../ui/Bindings'
import { Button } from '../../ui/Button'
import { rowsOfPart } from '../../ui/form'
import { useSession } from '../../ui/hooks'
import { Hint, Section } from '../../ui/layout'
import { Parts } from '../../ui/Parts'
import type { InspectorProps } from './forms'
import { Traits, TypeFields, TypeRow } from './TypedFields'

export const PropFields = ({ form }: InspectorProps<'props'>): ReactElement => (
  <>
    <TypeRow table="props" form={form} />
    {form.row('cell')}
    {form.row('facing')}
    {form.shared('usedBy') !== 'nobody' && form.row('enabled')}
    <Traits table="props" form={form} />
  </>
)

export const PropTypeFields = ({ form }: InspectorProps<'propTypes'>): ReactElement => (
  <TypeFields<'propTypes'> form={form} />
)

export const VariableFields = ({ form }: InspectorProps<'variables'>): ReactElement => (
  <BindingContext value={{ properties: form.shared('scope') === 'npc' }}>
    {form.rows()}
    <Hint>{t('variable.hint')}</Hint>
  </BindingContext>
)

export function OwnNodeFields({ form }: InspectorProps<'ownNodes'>): ReactElement {
  const session = useSession()
  const [{ id, group, parameters }] = form.items
  const change = (next: Parameter[], renamed: [string, string | null][] = []): void =>
    void session.document.change('edit.change', (draft) => setParameters(draft, id, next, new Map(renamed)))
  const freeName = (name: string, others: Parameter[]): string =>
    name && !others.some((other) => other.name === name) ? name : numberedName(name || t('ownNode.parameter'), others)
  const replace = (old: Parameter, edited: Parameter): void => {
    const name = freeName(
      edited.name,
      parameters.filter((other) => other !== old),
    )
    change(
      parameters.map((each) => (each === old ? { ...edited, name } : each)),
      [[old.name, name]],
    )
  }
  const add = (
    <Button
      label={t('ownNode.addParameter')}
      icon={Plus}
      iconOnly
      tone="plain"
      disabled={parameters.length >= LIMITS.parameters}
      onClick={() =>
        change([...parameters, parameterSchema.parse({ name: freeName('', parameters), type: 'number', value: 0 })])
      }
    />
  )
  return (
    <>
      {form.row('description')}
      {form.row('color')}
      <Section title={t('field.parameters')} actions={add}>
        <Parts
          parts={parameters}
          title={({ name }) => name}
          onChange={(kept) =>
            change(
              kept,
              parameters.filter((each) => !kept.includes(each)).map(({ name }) => [name, null]),
            )
          }
        >
          {(parameter) => rowsOfPart(PARAMETER_FIELDS, parameter, (edited) => replace(parameter, edited))}
        </Parts>
      </Section>
      <BindingContext value={{ variables: true, properties: true, parameters }}>
        {form.rows(['seconds', 'result', 'effects', 'answer', 'percent', 'comparison'], {})}
      </BindingContext>
      <Hint>{t(`ownNode.hint.${group}`)}</Hint>
    </>
  )
}
