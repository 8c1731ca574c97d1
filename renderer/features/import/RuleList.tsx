import { describeSelector } from '@shared/formats/import/rules/describing'
import { withoutRoles, withRolesIn } from '@shared/formats/import/rules/editing'
import { matcherOf, partsOf, selectorsIn, SUBJECTS } from '@shared/formats/import/rules/selectors'
import { X } from 'lucide-react'
import { useMemo, type ReactElement } from 'react'
import { say, t } from '../../session/language'
import { Button } from '../../ui/Button'
import { Hint, Section } from '../../ui/layout'
import type { ChoiceProps } from './reading'
import { RoleSelect } from './RoleSelect'

/** The rest have a row of their own under their layer. */
const OFFERED = SUBJECTS.filter((subject) => /^(class|name|tag|property|tileset|empty)$/.test(subject))
const MOST_OF_A_SUBJECT = 200
/** A longer value is a list or a reference, which no two objects share. */
const LONGEST_PROPERTY = 70

/** All that has been said, here or for an earlier map of the project, and a way to say more. */
export function RuleList({ source, options, onChange }: ChoiceProps): ReactElement {
  const selectors = useMemo(() => selectorsIn(source), [source])
  const isHere = useMemo(() => matcherOf(selectors), [selectors])
  const offered = OFFERED.flatMap((subject) =>
    selectors
      .filter((selector) => partsOf(selector)[0] === subject && !Object.hasOwn(options.roles, selector))
      .filter((selector) => subject !== 'property' || selector.length <= LONGEST_PROPERTY)
      .slice(0, MOST_OF_A_SUBJECT),
  )
  const rules = Object.entries(options.roles)
  const shown = rules.filter(([selector]) => isHere(selector))
  const give = (selector: string, role: string): void => onChange(withRolesIn(source, options, [[selector, role]]))
  return (
    <Section title={t('importDialog.rules')}>
      <div className="import-values import-rules">
        {shown.map(([selector, role]) => {
          const [name, [subject, title]] = [say(describeSelector(source, selector)), partsOf(selector)]
          return (
            <div className="cluster" key={selector}>
              <span className="grow" title={name}>
                {name}
              </span>
              <RoleSelect
                source={source}
                label={t('importDialog.rule', { name })}
                value={role}
                title={/^(class|name|tag|any|layer)$/.test(subject) ? title : ''}
                terrainsOnly={/^(empty|shapes|under)$/.test(subject)}
                onChange={(next) => onChange({ ...options, roles: { ...options.roles, [selector]: next } })}
              />
              <Button
                label={t('importDialog.removeRule', { name })}
                icon={X}
                iconOnly
                tone="plain"
                onClick={() => onChange({ ...withoutRoles(options, (other) => other === selector), guessed: null })}
              />
            </div>
          )
        })}
        <select aria-label={t('importDialog.addRule')} value="" onChange={({ target }) => give(target.value, 'wall')}>
          <option value="" disabled>
            {t('importDialog.addRule')}
          </option>
          {offered.map((selector) => (
            <option key={selector} value={selector}>
              {say(describeSelector(source, selector))}
            </option>
          ))}
        </select>
      </div>
      {rules.length > shown.length && (
        <Hint>{t('importDialog.otherRules', { count: rules.length - shown.length })}</Hint>
      )}
    </Section>
  )
}
