import { newId } from '@shared/model/ids'
import type { FileReading } from '@shared/protocol/jobs'
import { describeError, InputError } from '@shared/text/input-error'
import { message } from '@shared/text/message'
import { existsSync, unwatchFile, watchFile } from 'node:fs'
import { basename } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { readBytes } from '../files/disk'
import { readOrigin } from '../files/origin'
import { Queue } from '../files/queue'
import type { WorkingCopy } from '../files/working-copy'
import { ask } from './dialogs'
import type { EditorWindow } from './editor-window'
import { openProjectFinder } from './projects/membership'
import { currentFingerprint, isLargeLevel, readLargeLevel } from './reading'

/** Polling follows a file through the renames of git and of atomic saves, and works on network drives. */
const POLL_MS = 400
const SETTLE_MS = 150

/** The file's fingerprint, null if it is gone, and whether it is what the editor last read or wrote. */
async function look(copy: WorkingCopy, path: string): Promise<{ fingerprint: string | null; isOurs: boolean }> {
  const fingerprint = await currentFingerprint(path).catch((error) => (existsSync(path) ? Promise.reject(error) : null))
  return { fingerprint, isOurs: fingerprint !== null && fingerprint === copy.fingerprint }
}

/** Reloads a window's level when its file changes, and asks first where that would lose edits. */
class FileWatcher {
  private path: string | null = null
  /** The version on disk that the user chose not to load, and is not asked about again. */
  private declined: string | null = null
  private readonly checks = new Queue()

  constructor(private readonly editor: EditorWindow) {
    const watchLevel = (): void => this.watch(editor.copy?.file.path ?? null)
    editor.events.on('opened', watchLevel).on('saved', watchLevel)
    editor.window.on('closed', () => this.watch(null))
  }

  private watch(path: string | null): void {
    this.declined = null
    if (path !== this.path) {
      if (this.path) unwatchFile(this.path, this.check)
      if (path) watchFile(path, { interval: POLL_MS }, this.check)
      this.path = path
    }
    // The file may have changed already: before the first poll, or since a recovery copy was made.
    this.check()
  }

  private readonly check = (): void => {
    this.checks
      .add(() => this.followDisk())
      .catch((error) => this.editor.notify('warning', message('notice.notReloaded', { cause: describeError(error) })))
  }

  private isCurrent(copy: WorkingCopy, path: string): boolean {
    return this.editor.copy === copy && this.path === path
  }

  private async followDisk(): Promise<void> {
    const { editor, path } = this
    const { copy } = editor
    if (!copy || !path) return
    const first = await copy.enqueue(() => look(copy, path))
    // git removes a file and then writes it, so what is new is believed only once it has stood still.
    if (!first.isOurs) await setTimeout(SETTLE_MS)
    const { fingerprint, isOurs } = first.isOurs ? first : await copy.enqueue(() => look(copy, path))
    if (!this.isCurrent(copy, path)) return
    if (fingerprint !== first.fingerprint) return this.check()
    if (copy.setOnDisk(fingerprint !== null)) {
      editor.fileChanged()
      if (!fingerprint) editor.notify('warning', message('notice.vanished', { name: basename(path) }))
    }
    if (!fingerprint || isOurs || fingerprint === this.declined) return
    const origin = isLargeLevel(path)
      ? await readLargeLevel(editor, path, (reading, progress) => editor.sendGridsAhead(reading.level, progress))
      : readOrigin(path, readBytes(path), openProjectFinder(path))
    if (!origin) return
    if (!origin.path) throw new InputError('file.notLevel')
    // It has changed again, or was saved over, while it was read.
    if (origin.fingerprint !== fingerprint || (await copy.enqueue(() => look(copy, path))).fingerprint !== fingerprint)
      return this.check()
    if (this.isCurrent(copy, path)) await this.offer(copy, path, origin, fingerprint)
  }

  private async offer(copy: WorkingCopy, path: string, origin: FileReading, fingerprint: string): Promise<void> {
    const { editor } = this
    const params = { name: basename(path) }
    const reload = (onlyFrom?: string): Promise<boolean> => this.reload(copy, origin, fingerprint, onlyFrom)
    if (!copy.isUnsaved && (await reload(copy.snapshot.state))) return
    const question = { title: 'ask.changedOnDisk', detail: 'ask.reloadDetail', params, isRisky: true } as const
    const answer = await ask(editor.window, question, ['answer.reload', 'answer.keepMine'])
    if (answer === 'answer.keepMine') this.declined = fingerprint
    else if (this.isCurrent(copy, path)) await reload()
  }

  private async reload(
    copy: WorkingCopy,
    { level, warnings, sourceName = '' }: FileReading,
    fingerprint: string,
    onlyFrom?: string,
  ): Promise<boolean> {
    const { editor } = this
    const snapshot = { level, revision: copy.snapshot.revision, state: newId() }
    const file = { ...copy.file, savedState: snapshot.state }
    if ((await editor.load({ ...snapshot, file, view: editor.levelSettings.view }, onlyFrom)) === false) return false
    copy.adopt(snapshot, fingerprint)
    editor.levelReplaced()
    editor.events.emit('reloaded')
    editor.notify('info', message('notice.reloaded', { name: sourceName }))
    for (const warning of warnings) editor.notify('warning', warning)
    return true
  }
}

export const watchLevelFile = (editor: EditorWindow): void => void new FileWatcher(editor)
