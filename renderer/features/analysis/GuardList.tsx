import type { ReactElement } from 'react'
import { useSession } from '../../ui/hooks'
import { moveThroughEntries } from '../../ui/layout'

/** The lists are in order of weight, and a crowd's tail would only slow the window. */
const MOST_LISTED = 100

interface Props {
  title: string
  guards: { id: string; name: string; note?: string }[]
}

export function GuardList({ title, guards }: Props): ReactElement {
  const session = useSession()
  return (
    <div className="scroll side" role="group" aria-label={title} onKeyDown={moveThroughEntries}>
      <h3>{title}</h3>
      {guards.slice(0, MOST_LISTED).map(({ id, name, note }) => (
        <button
          key={id}
          className="entry"
          onClick={() => session.level.npcs.has(id) && session.selection.selectItem('npcs', id)}
        >
          <span className="grow">{name}</span>
          <span className="dim">{note}</span>
        </button>
      ))}
    </div>
  )
}
