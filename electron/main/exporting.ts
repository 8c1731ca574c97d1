import type { ExportChoice } from '@shared/protocol/exchange'
import { message, type Message } from '@shared/text/message'
import { stampOf } from '../files/disk'
import { describeLosses } from '../files/overwrite-guard'
import type { WorkingCopy } from '../files/working-copy'
import type { EditorWindow } from './editor-window'
import { agreesTo, filesInUse } from './overwriting'

/** The files that a level's export has written. One may be protected, but until it changes it has nothing to lose. */
const replacedBy = new WeakMap<WorkingCopy, Map<string, string>>()

/** False if nothing was written. Unless it `mayAsk`, an export that would lose something is refused. */
export async function exportLevel(
  editor: EditorWindow,
  choice: ExportChoice,
  mayAsk: boolean,
  agreed: string[] = [],
): Promise<boolean> {
  const { copy } = editor
  if (!copy) return false
  // In the queue of saves, so that closing the window waits for it.
  const outcome = await copy.enqueue(async () => {
    const unchanged = [...(replacedBy.get(copy) ?? [])].flatMap(([path, stamp]) =>
      stampOf(path) === stamp ? [path] : [],
    )
    const request = { ...choice, inUse: filesInUse(), mayReplace: [...agreed, ...unchanged] }
    const ended = await editor.jobs.run('export', request, copy.snapshot)
    if (ended.status === 'done' && ended.output.isWritten)
      replacedBy.set(copy, new Map(ended.output.paths.map((path) => [path, stampOf(path)])))
    return ended
  })
  const refuse = (cause: Message): void => editor.notify('error', message('notice.notExported', { cause }))
  if (outcome.status === 'failed') refuse(outcome.cause)
  if (outcome.status !== 'done') return false
  const { isWritten, losses, errorCount: count } = outcome.output
  if (isWritten) {
    editor.notify(
      'info',
      message(count > 0 ? 'notice.exportedWithErrors' : 'notice.exported', { path: choice.path, count }),
    )
    return true
  }
  if (!mayAsk) refuse(message('loss.refusedOnSave', { losses: describeLosses(losses) }))
  const paths = losses.map(({ path }) => path)
  return mayAsk && (await agreesTo(editor, losses)) && exportLevel(editor, choice, mayAsk, paths)
}

export function exportOnSave(editor: EditorWindow): void {
  editor.events.on('saved', () => {
    const choice = editor.levelSettings.export
    // A question here would come at every save, and even as the window closes.
    if (choice?.onSave) void exportLevel(editor, choice, false)
  })
}
