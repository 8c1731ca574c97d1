import { notifyError } from '../session/stores/app'
import { isEnabled, type Command } from './command'
import { EDIT_COMMANDS } from './edit'
import { EXCHANGE_COMMANDS } from '../features/export/commands'
import { FILE_COMMANDS } from './file'
import { LEVEL_COMMANDS } from './level'
import { PLAY_COMMANDS } from '../features/play/commands'
import { TOOL_COMMANDS } from './tools'
import { VIEW_COMMANDS } from './view'

/** The one table that the menus, the keys, the palette, the buttons and the shortcut sheet all read. */
export const COMMAND_GROUPS = {
  file: [...FILE_COMMANDS, ...EXCHANGE_COMMANDS],
  edit: EDIT_COMMANDS,
  tools: TOOL_COMMANDS,
  view: VIEW_COMMANDS,
  level: LEVEL_COMMANDS,
  play: PLAY_COMMANDS,
}

export type CommandGroup = keyof typeof COMMAND_GROUPS
export type CommandId = (typeof COMMAND_GROUPS)[CommandGroup][number]['id']

export const COMMANDS: readonly Command[] = Object.values(COMMAND_GROUPS).flat()
export const commandById = Object.fromEntries(COMMANDS.map((command) => [command.id, command])) as Record<
  CommandId,
  Command
>

export async function runCommand(command: Command): Promise<void> {
  try {
    if (isEnabled(command)) await command.run()
  } catch (error) {
    console.error(error)
    notifyError(error)
  }
}
