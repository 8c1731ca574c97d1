import type { Parameter } from '@shared/model/definitions/own-node'
import { typeOfValue, type Binding, type ValueType } from '@shared/model/fields/operand'
import { type Level } from '@shared/model/level'
import { Variable } from 'lucide-react'
import { createContext, useContext, type ReactElement } from 'react'
import { t } from '../session/language'
import { useLevel } from './hooks'
import { Choice, MenuButton } from './Menu'
import { byName, inListOrder } from '../session/names'

/** What the fields of a form can take their values from. */
export interface BindingScope {
  variables?: boolean
  properties?: boolean
  parameters?: readonly Parameter[]
}

export const BindingContext = createContext<BindingScope>({ variables: true })

export function bindingLabel(level: Level, binding: Binding): string {
  if ('variable' in binding)
    return level.variables.get(binding.variable)?.name ?? t('reference.missing', { id: binding.variable })
  return 'property' in binding
    ? t('binding.property', { name: binding.property })
    : t('binding.parameter', { name: binding.parameter })
}

/** Those of the right type. There are none until the designer has made a variable, a property or a parameter. */
export function useBindings(type: ValueType | undefined): Binding[] {
  const [level, scope] = [useLevel(), useContext(BindingContext)]
  if (!type) return []
  const properties = (scope.properties ? [...level.npcTypes.values(), ...level.npcs.values()] : [])
    .flatMap((holder) => holder.properties)
    .filter(({ value }) => typeOfValue(value) === (type === 'place' ? 'text' : type))
  return [
    ...(scope.parameters ?? []).filter((each) => each.type === type).map(({ name }) => ({ parameter: name })),
    ...(scope.variables ? inListOrder(level.variables.values()) : [])
      .filter((each) => each.type === type)
      .map(({ id }) => ({ variable: id })),
    ...[...new Set(properties.map(({ name }) => name))].sort(byName).map((property) => ({ property })),
  ]
}

interface BindingMenuProps {
  label: string
  bindings: Binding[]
  /** Null goes back to a plain value. */
  onChoose: (binding: Binding | null) => void
}

export function BindingMenu({ label, bindings, onChoose }: BindingMenuProps): ReactElement {
  const level = useLevel()
  return (
    <MenuButton label={t('binding.choose', { name: label })} icon={Variable} iconOnly>
      <Choice label={t('binding.value')} onChoose={() => onChoose(null)} />
      {bindings.map((binding) => (
        <Choice key={JSON.stringify(binding)} label={bindingLabel(level, binding)} onChoose={() => onChoose(binding)} />
      ))}
    </MenuButton>
  )
}
