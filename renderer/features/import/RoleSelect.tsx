import { AS_SUGGESTED, npcTypesFor, OBJECT_ROLES, targetOf, terrainsFor } from '@shared/formats/import/rules/roles'
import type { Source } from '@shared/formats/import/source'
import { itemNamed } from '@shared/model/level'
import type { ReactElement } from 'react'
import { t } from '../../session/language'
import type { Option } from '../../ui/inputs'

interface RoleSelectProps {
  source: Source
  label: string
  /** One of `first`, or a role as a rule has it. */
  value: string | null
  /** The value is a source's suggestion for cells, in which a terrain comes before a role of the same name. */
  isOfCells?: boolean
  /** What a new NPC type or prop type would be called. */
  title?: string
  /** Choices that come before the roles. */
  first?: Option<string>[]
  terrainsOnly?: boolean
  onChange: (role: string) => void
}

const terrainRole = (id: string): string => (id === 'wall' ? id : `terrain:${id}`)

/** One spelling for each role, so that it can be found among the options. */
function spelled({ source, value, isOfCells }: RoleSelectProps): string {
  try {
    const target = targetOf(source, value, isOfCells)
    if (target.role === 'ignore') return 'nothing'
    if (target.role === 'terrain') return terrainRole(target.terrain.id)
    if (!target.type) return target.role
    const types = target.role === 'npc' ? npcTypesFor(source) : source.known?.propTypes
    return `${target.role}:${(types && itemNamed<{ id: string; name: string }>(types, target.type)?.id) ?? target.type}`
  } catch {
    // The preview says what is wrong with it.
    return value ?? ''
  }
}

/** Whatever something in a source can become. */
export function RoleSelect(props: RoleSelectProps): ReactElement {
  const { source, label, value, title = '', first = [], terrainsOnly, onChange } = props
  const current = value === AS_SUGGESTED || first.some(([option]) => option === value) ? (value ?? '') : spelled(props)
  const typed = (role: 'npc' | 'prop', types: ReadonlyMap<string, { id: string; name: string }>): Option<string>[] => {
    const names = new Set([title, current.startsWith(`${role}:`) ? current.slice(role.length + 1) : ''])
    return [
      ...Array.from(types.values(), ({ id, name }): Option<string> => [`${role}:${id}`, name]),
      ...[...names]
        .filter((name) => name && !itemNamed(types, name))
        .map((name): Option<string> => [`${role}:${name}`, t(`importDialog.newType.${role}`, { name })]),
    ]
  }
  const terrains = terrainsFor(source).map(({ id, name }): Option<string> => [terrainRole(id), name])
  const objects: [string, Option<string>[]][] = [
    [t('importDialog.objects'), OBJECT_ROLES.map((role) => [role, t(`importRole.${role}`)])],
    [t('table.npcTypes'), typed('npc', npcTypesFor(source))],
    [t('table.propTypes'), typed('prop', source.known?.propTypes ?? new Map())],
  ]
  const groups: typeof objects = [[t('table.terrains'), terrains], ...(terrainsOnly ? [] : objects)]
  const top: Option<string>[] = [['nothing', t('importRole.ignore')], ...first]
  const isListed = [top, ...groups.map(([, options]) => options)].flat().some(([option]) => option === current)
  const render = (options: Option<string>[]): ReactElement[] =>
    options.map(([option, text]) => (
      <option key={option} value={option}>
        {text}
      </option>
    ))
  return (
    <select aria-label={label} value={current} onChange={({ target }) => onChange(target.value)}>
      {render(isListed ? top : [...top, [current, current === AS_SUGGESTED ? t('importRole.auto') : current]])}
      {groups.map(
        ([group, options]) =>
          options.length > 0 && (
            <optgroup key={group} label={group}>
              {render(options)}
            </optgroup>
          ),
      )}
    </select>
  )
}
