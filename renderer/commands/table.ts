import { EXPORT_COMMANDS } from '../features/export/commands'
import { IMPORT_COMMANDS } from '../features/import/commands'
import { SAVE_OVERLAY_COMMAND } from '../features/overlays/commands'
import { REVIEW_COMMANDS } from '../features/review/commands'
import { PLAY_COMMANDS } from '../features/play/commands'
import { PROJECT_COMMANDS } from '../features/project/commands'
import type { Session } from '../session/session'
import { isEnabled, type Command } from './command'
import { EDIT_COMMANDS } from './edit'
import { FILE_COMMANDS } from './file'
import { LEVEL_COMMANDS } from './level'
import { TOOL_COMMANDS } from './tools'
import { VIEW_COMMANDS } from './view'
import { TREE_COMMANDS } from '../features/trees/commands'
import { WHY_COMMANDS } from '../features/why/commands'

/** The one table that the menus, the keys, the palette, the buttons and the shortcut sheet all read. */
export const COMMAND_GROUPS = {
  file: [
    ...FILE_COMMANDS,
    ...PROJECT_COMMANDS,
    ...IMPORT_COMMANDS,
    ...EXPORT_COMMANDS,
    ...REVIEW_COMMANDS,
    SAVE_OVERLAY_COMMAND,
  ],
  edit: [...EDIT_COMMANDS, ...TREE_COMMANDS],
  tools: TOOL_COMMANDS,
  view: VIEW_COMMANDS,
  level: LEVEL_COMMANDS,
  play: [...PLAY_COMMANDS, ...WHY_COMMANDS],
}

export type CommandGroup = keyof typeof COMMAND_GROUPS
export type CommandId = (typeof COMMAND_GROUPS)[CommandGroup][number]['id']

export const COMMANDS: readonly Command[] = Object.values(COMMAND_GROUPS).flat()
export const commandById = Object.fromEntries(COMMANDS.map((command) => [command.id, command])) as Record<
  CommandId,
  Command
>

export async function runCommand(session: Session, command: Command): Promise<void> {
  try {
    if (isEnabled(session, command)) await command.run(session)
  } catch (error) {
    console.error(error)
    session.app.notifyError(error)
  }
}
