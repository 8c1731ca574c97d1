import type { ComponentProps, ReactElement } from 'react'
import { isEnabled, labelOf, type Command } from '../commands/command'
import { showChord } from '../commands/keys'
import { commandById, runCommand, type CommandId } from '../commands/table'
import type { Session } from '../session/session'
import { Button } from './Button'
import { useDerived, useSession } from './hooks'

export const shortcutOf = (session: Session, { keys }: Command): string | undefined =>
  keys?.[0] && showChord(keys[0], session.app.state.isMac)

export function CommandButton({
  id,
  ...look
}: { id: CommandId } & Partial<ComponentProps<typeof Button>>): ReactElement {
  const session = useSession()
  const command = commandById[id]
  return (
    <Button
      label={useDerived(() => labelOf(session, command))}
      disabled={!useDerived(() => isEnabled(session, command))}
      pressed={useDerived(() => command.checked?.(session))}
      icon={command.icon}
      iconOnly={command.icon !== undefined}
      shortcut={shortcutOf(session, command)}
      onClick={() => void runCommand(session, command)}
      {...look}
    />
  )
}
