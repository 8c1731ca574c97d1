import type { FileInUse, Loss } from '@shared/protocol/overwriting'
import { basename } from 'node:path'
import { isNetworkPath } from '../files/attachments'
import { describeLosses } from '../files/overwrite-guard'
import { ask } from './dialogs'
import type { EditorWindow } from './editor-window'
import { editors } from './open-windows'

/** What the open levels were read from, and what they name, saved or not. */
export const filesInUse = (): FileInUse[] =>
  [...editors].flatMap(({ copy }): FileInUse[] => {
    if (!copy) return []
    const { file, readFrom, snapshot } = copy
    const attached = (['source', 'reference'] as const).flatMap((role) => {
      const path = snapshot.level.settings[role]?.path
      return path && copy.permitted.has(path) && !isNetworkPath(path) ? [{ path, role }] : []
    })
    return [
      ...(file.path ? [{ path: file.path, role: 'level' as const }] : []),
      ...(readFrom ? [{ path: readFrom, role: 'source' as const }] : []),
      ...attached,
    ]
  })

/** Whether the write may go ahead. It asks only where something would be lost. */
export async function agreesTo(editor: EditorWindow, losses: Loss[]): Promise<boolean> {
  if (losses.length === 0) return true
  const params = { name: basename(losses[0].path), losses: describeLosses(losses) }
  const question = { title: 'ask.overwrite', detail: 'ask.lossDetail', params, isRisky: true } as const
  return (await ask(editor.window, question, ['answer.overwrite', 'answer.cancel'])) === 'answer.overwrite'
}
