import { moveEntry } from '@shared/edit/waypoints'
import { clampCell, cellOf, type Cell } from '@shared/grid/cell'
import type { Fields, Values } from '@shared/model/fields/field'
import { mapFields, schemaOf } from '@shared/model/fields/schema'
import { listed } from '@shared/model/level'
import { withFittingValues } from '@shared/model/value-checks'
import { ArrowUp, Plus, X } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { t } from '../session/language'
import type { Session } from '../session/session'
import { Button } from './Button'
import { useSession } from './hooks'
import { Choice, MenuButton } from './Menu'

/** In a longer list the parts start folded. */
const MOST_UNFOLDED = 4

interface PartsProps<T> {
  parts: readonly T[]
  title: (part: T, index: number) => string
  onChange: (parts: T[]) => void
  /** Their order matters, so each can be moved up. */
  isOrdered?: boolean
  children: (part: T, replace: (part: T) => void) => ReactNode
}

/** A list of entries that each have a small form. */
export function Parts<T>({ parts, title, onChange, isOrdered, children }: PartsProps<T>): ReactElement[] {
  return parts.map((part, index) => (
    <div className="part" key={index} role="group" aria-label={title(part, index)}>
      <details open={parts.length <= MOST_UNFOLDED || index === parts.length - 1}>
        <summary>{title(part, index)}</summary>
        {children(part, (next) => onChange(parts.with(index, next)))}
      </details>
      {isOrdered && index > 0 && (
        <Button
          label={t('common.moveUp')}
          icon={ArrowUp}
          iconOnly
          tone="plain"
          onClick={() => onChange(moveEntry(parts, index, index - 1))}
        />
      )}
      <Button
        label={t('common.remove')}
        icon={X}
        iconOnly
        tone="plain"
        onClick={() => onChange(parts.toSpliced(index, 1))}
      />
    </div>
  ))
}

export const middleOfView = (session: Session): Cell => clampCell(session.level, cellOf(session.viewport.centre()))

/** What has no default gets the middle of the view, or the first item that there is. Undefined if there is none. */
function firstPart(session: Session, type: string, fields: Fields): Values | undefined {
  const values = mapFields(fields, (field, key) => {
    if (field.type === 'cell') return middleOfView(session)
    if (key === 'at') return 1
    // An event has nobody who set it off.
    const isNeeded = field.type === 'reference' && (!field.none || (type === 'damage' && 'at' in fields))
    return isNeeded ? listed(session.level, field.table).at(0)?.id : undefined
  })
  const part = schemaOf(fields).safeParse(values).data
  return part && { type, ...withFittingValues(session.level, fields, part) }
}

interface AddPartProps<T> {
  label: string
  variants: readonly (readonly [type: string, fields: Fields, label: string])[]
  onAdd: (part: T) => void
}

/** A type that the level has no means for, such as a door's effect with no door, is listed but cannot be chosen. */
export function AddPart<T>({ label, variants, onAdd }: AddPartProps<T>): ReactElement {
  const session = useSession()
  return (
    <MenuButton label={label} icon={Plus} iconOnly>
      {variants.map(([type, fields, text]) => {
        const part = firstPart(session, type, fields)
        return <Choice key={type} label={text} disabled={!part} onChoose={() => onAdd(part as T)} />
      })}
    </MenuButton>
  )
}
