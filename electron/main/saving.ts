import { EXPORT_TARGETS } from '@shared/formats/export/target-list'
import { LEVEL_EXTENSION } from '@shared/model/file/file-schema'
import { describeError, InputError } from '@shared/text/input-error'
import { message } from '@shared/text/message'
import { basename, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { findLosses } from '../files/overwrite-guard'
import { fileNameFor, freePath } from '../files/file-names'
import type { WorkingCopy } from '../files/working-copy'
import { ask, folderFor, pickDestination } from './dialogs'
import type { EditorWindow } from './editor-window'
import { editorHolding } from './open-windows'
import { agreesTo, filesInUse } from './overwriting'

const PAGE_ANSWER_LIMIT_MS = 3000

/** A level that has been saved outside its project's folder goes on without the project. */
function showAlone(editor: EditorWindow, copy: WorkingCopy): void {
  const { file, fingerprint, isUnsaved } = copy
  editor.show({ level: copy.levelToKeep(file.path), name: file.name, path: file.path, fingerprint, isUnsaved })
  editor.notify('info', message('project.leftOutside'))
}

async function write(editor: EditorWindow, path: string, overwrite: boolean): Promise<boolean> {
  const { copy } = editor
  if (!copy) return false
  const previous = copy.file.path
  try {
    if (!(await copy.save(path, overwrite))) return await resolveConflict(editor, path)
  } catch (error) {
    editor.notify('error', message('notice.notSaved', { cause: describeError(error) }))
    return false
  }
  // A level saved under a new name must not write over the exports of the one that it came from.
  const isNewLevel = previous !== null && previous !== path
  if (isNewLevel) for (const target of EXPORT_TARGETS) editor.picked.delete(target)
  editor.updateLevelSettings(isNewLevel ? { export: null } : {})
  editor.fileChanged()
  editor.events.emit('saved')
  if (copy.snapshot.level.project && !copy.levelToKeep(path).project) showAlone(editor, copy)
  return true
}

async function resolveConflict(editor: EditorWindow, path: string): Promise<boolean> {
  const answer = await ask(
    editor.window,
    { title: 'ask.changedOnDisk', detail: 'ask.overwriteDetail', params: { name: basename(path) } },
    ['answer.saveAs', 'answer.overwrite', 'answer.cancel'],
  )
  if (answer === 'answer.saveAs') return saveAs(editor)
  return answer === 'answer.overwrite' && write(editor, path, true)
}

/** Each of these answers whether the level was saved. */
export async function saveAs(editor: EditorWindow): Promise<boolean> {
  if (!editor.copy) return false
  const { name, path: current } = editor.copy.file
  const suggestion = current ?? freePath(join(folderFor(), fileNameFor(name)), LEVEL_EXTENSION)
  const picked = await pickDestination(editor.window, { name: 'dialog.levels', extensions: ['json'] }, suggestion)
  if (!picked) return false
  const path = picked.toLowerCase().endsWith(LEVEL_EXTENSION)
    ? picked
    : picked.replace(/(\.picket|\.json)?$/i, LEVEL_EXTENSION)
  const holder = editorHolding(path)
  if (holder && holder !== editor) throw new InputError('notice.openElsewhere', { name: basename(path) })
  if (holder !== editor && !(await agreesTo(editor, findLosses([path], filesInUse(), 'level')))) return false
  // Agreeing to replace the level's own file is not agreeing to lose what someone else has put in it.
  return write(editor, path, holder !== editor)
}

export function save(editor: EditorWindow): Promise<boolean> {
  const path = editor.copy?.file.path
  return path ? write(editor, path, false) : saveAs(editor)
}

async function hasUnsavedWork(editor: EditorWindow): Promise<boolean> {
  // A page that hangs must not keep its window open.
  await Promise.race([editor.page?.commitTyping().catch(() => undefined), delay(PAGE_ANSWER_LIMIT_MS)])
  // A save that is under way may leave nothing to ask about.
  await editor.copy?.enqueue(() => undefined)
  return editor.copy?.isUnsaved ?? false
}

/** Whether the level is saved, after asking to save it if it is not. */
export async function saveFirst(editor: EditorWindow): Promise<boolean> {
  if (!(await hasUnsavedWork(editor)) || !editor.copy) return true
  const question = {
    title: 'ask.saveFirst',
    detail: 'ask.saveFirstDetail',
    params: { name: editor.copy.file.name },
  } as const
  const answer = await ask(editor.window, question, ['answer.save', 'answer.cancel'])
  return answer === 'answer.save' && (await save(editor)) && saveFirst(editor)
}

/** Whether the window may close: its work is saved, or the user has chosen to let it go. */
export async function settleUnsavedWork(editor: EditorWindow): Promise<boolean> {
  if (!(await hasUnsavedWork(editor)) || !editor.copy) return true
  const answer = await ask(
    editor.window,
    { title: 'ask.saveChanges', detail: 'ask.saveChangesDetail', params: { name: editor.copy.file.name } },
    ['answer.save', 'answer.discard', 'answer.cancel'],
  )
  if (answer !== 'answer.save') return answer === 'answer.discard'
  // The window takes edits while a slow save runs.
  return (await save(editor)) && settleUnsavedWork(editor)
}
