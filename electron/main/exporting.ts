import { message } from '@shared/text/message'
import type { ExportChoice } from '@shared/protocol/exchange'
import type { EditorWindow } from './editor-window'

export async function exportLevel(editor: EditorWindow, choice: ExportChoice): Promise<boolean> {
  const { copy } = editor
  // In the queue of saves, so that closing the window waits for it.
  const outcome = await copy?.enqueue(() => editor.jobs.run('export', choice, copy.snapshot))
  if (outcome?.status === 'failed') editor.notify('error', message('notice.notExported', { cause: outcome.cause }))
  if (outcome?.status !== 'done') return false
  const params = { path: choice.path, count: outcome.output }
  editor.notify('info', message(outcome.output > 0 ? 'notice.exportedWithErrors' : 'notice.exported', params))
  return true
}

export function exportOnSave(editor: EditorWindow): void {
  editor.events.on('saved', () => {
    const choice = editor.levelSettings.export
    if (choice?.onSave) void exportLevel(editor, choice)
  })
}
