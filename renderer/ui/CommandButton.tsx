import type { ComponentProps, ReactElement } from 'react'
import { isEnabled, labelOf, type Command } from '../commands/command'
import { showChord } from '../commands/keys'
import { commandById, runCommand, type CommandId } from '../commands/table'
import { appStore } from '../session/stores/app'
import { Button } from './Button'
import { useDerived } from './hooks'

export const shortcutOf = ({ keys }: Command): string | undefined =>
  keys?.[0] && showChord(keys[0], appStore.getState().isMac)

export function CommandButton({
  id,
  ...look
}: { id: CommandId } & Partial<ComponentProps<typeof Button>>): ReactElement {
  const command = commandById[id]
  return (
    <Button
      label={useDerived(() => labelOf(command))}
      disabled={!useDerived(() => isEnabled(command))}
      pressed={useDerived(() => command.checked?.())}
      icon={command.icon}
      iconOnly={command.icon !== undefined}
      shortcut={shortcutOf(command)}
      onClick={() => void runCommand(command)}
      {...look}
    />
  )
}
