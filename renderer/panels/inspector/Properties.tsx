import { numberedName } from '@shared/model/ids'
import type { Property } from '@shared/model/schema'
import { Plus, RotateCcw, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { Checkbox, ColorInput, NumberInput, TextInput } from '../../ui/inputs'
import { Hint, Section } from '../../ui/layout'
import { Choice, MenuButton } from '../../ui/Menu'

const FIRST_VALUES = { string: '', int: 0, float: 0, bool: false, color: '#ffffff' } satisfies Record<
  Property['type'],
  Property['value']
>
const [MOST_INT, MOST_FLOAT] = [2 ** 31 - 1, 1e15]

export type PropertyOrigin = 'own' | 'inherited' | 'overridden'
export type Rewrite = (properties: Property[]) => Property[]

interface PropertiesProps {
  /** One list for each selected item. The properties that they all have are shown. */
  lists: Property[][]
  originOf?: (property: Property) => PropertyOrigin
  onChange: (rewrite: Rewrite, mergeKey?: string) => void
}

function ValueInput({
  property,
  isMixed,
  onChange,
}: {
  property: Property
  isMixed: boolean
  onChange: (value: Property['value'], mergeKey?: string) => void
}): ReactElement {
  const shared = { label: property.name, onChange }
  const shown = <T,>(value: T): T | undefined => (isMixed ? undefined : value)
  if (property.type === 'string') return <TextInput {...shared} value={shown(property.value)} maxLength={10_000} />
  if (property.type === 'color') return <ColorInput {...shared} value={shown(property.value)} />
  if (property.type === 'bool') return <Checkbox {...shared} value={shown(property.value)} />
  const most = property.type === 'int' ? MOST_INT : MOST_FLOAT
  return (
    <NumberInput {...shared} value={shown(property.value)} min={-most} max={most} whole={property.type === 'int'} />
  )
}

export function Properties({ lists, originOf = () => 'own', onChange }: PropertiesProps): ReactElement {
  const isLike = (a: Property, b: Property): boolean => a.name === b.name && a.type === b.type
  const common = lists[0].filter((property) => lists.every((list) => list.some((other) => isLike(property, other))))
  const update = (property: Property, changes: object, mergeKey?: string): void =>
    onChange((list) => list.map((other) => (isLike(property, other) ? { ...other, ...changes } : other)), mergeKey)
  const freeName = (name: string): string =>
    name && !lists.flat().some((other) => other.name === name) ? name : numberedName(name || 'property', lists.flat())
  const add = (type: Property['type']): void =>
    onChange((list) => [...list, { name: freeName(''), type, value: FIRST_VALUES[type] } as Property])
  const addMenu = (
    <MenuButton label={t('properties.add')} icon={Plus} iconOnly>
      {(Object.keys(FIRST_VALUES) as Property['type'][]).map((type) => (
        <Choice key={type} label={t(`propertyType.${type}`)} onChoose={() => add(type)} />
      ))}
    </MenuButton>
  )
  return (
    <Section title={t('properties.title')} actions={addMenu}>
      {common.length === 0 && <Hint>{t('properties.empty')}</Hint>}
      {common.map((property, index) => {
        const origin = originOf(property)
        return (
          <div className={`property ${origin}`} key={index}>
            {origin === 'own' ? (
              <TextInput
                label={t('properties.name')}
                value={property.name}
                onChange={(name) => update(property, { name: freeName(name) })}
              />
            ) : (
              <span className="row-label">{property.name}</span>
            )}
            <ValueInput
              property={property}
              isMixed={lists.flat().some((other) => isLike(property, other) && other.value !== property.value)}
              onChange={(value, mergeKey) => update(property, { value }, mergeKey)}
            />
            <Button
              label={origin === 'own' ? t('common.remove') : t('override.reset', { name: property.name })}
              icon={origin === 'own' ? X : RotateCcw}
              iconOnly
              tone="plain"
              disabled={origin === 'inherited'}
              onClick={() => onChange((list) => list.filter((other) => !isLike(property, other)))}
            />
          </div>
        )
      })}
    </Section>
  )
}
