import { newId } from '@shared/level/ids'
import { describeError } from '@shared/locales/input-error'
import { message } from '@shared/locales/message'
import { existsSync, unwatchFile, watchFile } from 'node:fs'
import { basename } from 'node:path'
import { readBytes } from '../files/disk'
import { readOrigin } from '../files/origin'
import { fingerprintOf } from '../files/working-copy'
import { ask } from './dialogs'
import type { EditorWindow } from './editor-window'

/** Polling follows a file through the renames of git and of atomic saves, and works on network drives. */
const POLL_MS = 400

async function followDisk(editor: EditorWindow, path: string): Promise<void> {
  const { copy } = editor
  const bytes = await copy?.enqueue(() => (existsSync(path) ? readBytes(path) : undefined))
  if (!copy || !bytes || fingerprintOf(bytes) === copy.fingerprint) return
  const { level, warnings } = readOrigin(path, bytes)
  const reload = async (onlyFrom?: string): Promise<boolean> => {
    const snapshot = { level, revision: copy.snapshot.revision, state: newId() }
    const document = {
      ...snapshot,
      file: { ...copy.file, savedState: snapshot.state },
      view: editor.levelSettings.view,
    }
    if (editor.copy !== copy || (await editor.page?.load(document, onlyFrom)) === false) return false
    copy.adopt(snapshot, fingerprintOf(bytes))
    editor.levelReplaced()
    editor.notify('info', message('notice.reloaded', { name: basename(path) }))
    for (const warning of warnings) editor.notify('warning', warning)
    return true
  }
  if (!copy.isUnsaved && (await reload(copy.snapshot.state))) return
  const answer = await ask(
    editor.window,
    { title: 'ask.changedOnDisk', detail: 'ask.reloadDetail', params: { name: basename(path) }, isRisky: true },
    ['answer.reload', 'answer.keepMine'],
  )
  if (answer === 'answer.reload') await reload()
}

/** Reloads the window's level when its file changes, and asks first where that would lose edits. */
export function watchLevelFile(editor: EditorWindow): void {
  let watched: string | null = null
  let checks = Promise.resolve()
  const check = (): void => {
    checks = checks
      .then(() => (watched ? followDisk(editor, watched) : undefined))
      .catch((error) => editor.notify('warning', message('notice.notReloaded', { cause: describeError(error) })))
  }
  const watch = (path: string | null): void => {
    if (path === watched) return
    if (watched) unwatchFile(watched, check)
    watched = path
    if (watched) watchFile(watched, { interval: POLL_MS }, check)
  }
  for (const event of ['opened', 'saved'] as const) editor.events.on(event, () => watch(editor.copy?.file.path ?? null))
  editor.window.on('closed', () => watch(null))
}
