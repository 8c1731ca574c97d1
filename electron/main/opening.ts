import { withNamesIn } from '@shared/model/default-names'
import { LEVEL_EXTENSION } from '@shared/model/file/file-schema'
import { PROJECT_EXTENSION } from '@shared/model/project/project'
import { describeError } from '@shared/text/input-error'
import { EXAMPLE_PROJECT } from '@shared/protocol/app'
import type { FileReading } from '@shared/protocol/jobs'
import { app } from 'electron'
import { join } from 'node:path'
import { copyFolderInto } from '../files/copy-folder'
import { readBytes } from '../files/disk'
import { isFolder } from '../files/game-maps'
import { needsImport } from '../files/open-level'
import { isPlaytest } from '../files/open-playtest'
import { readOrigin } from '../files/origin'
import { isProjectFault, isProjectFile } from '../files/project-files'
import type { Origin } from '../files/working-copy'
import { folderFor, pickFolder } from './dialogs'
import { EditorWindow } from './editor-window'
import { exportOnSave } from './exporting'
import { announceShelf, editorHolding, editors, EXAMPLES_FOLDER } from './open-windows'
import { showPlaytest } from './playtests'
import { language, settings, t } from './profile'
import { addLevel, levelToOpenFor } from './projects/levels'
import { locateProject } from './projects/locating'
import { followProject, openProjectFinder } from './projects/membership'
import { isLargeLevel, readLargeLevel } from './reading'
import { settleUnsavedWork } from './saving'
import { watchLevelFile } from './watching'

let isQuitting = false
app.on('before-quit', () => (isQuitting = true))

function guardClosing(editor: EditorWindow): void {
  let isAsking = false
  editor.window.on('close', async (event) => {
    event.preventDefault()
    if (isAsking) return
    isAsking = true
    const mayClose = await editor.attempt(() => settleUnsavedWork(editor))
    isAsking = false
    if (!mayClose) return void (isQuitting = false)
    const { width, height } = editor.window.getNormalBounds()
    settings.update({ window: { width, height } })
    await editor.copy?.close()
    editors.delete(editor)
    editor.window.destroy()
    // Holding the window open has called off the quit, so it is asked for again.
    if (isQuitting) app.quit()
  })
}

export function createEditor(): EditorWindow {
  const editor = new EditorWindow()
  editors.add(editor)
  guardClosing(editor)
  watchLevelFile(editor)
  exportOnSave(editor)
  followProject(editor)
  const noteFile = (): void => {
    const path = editor.copy?.file.path
    if (path) settings.noteRecent(path)
    if (path) app.addRecentDocument(path)
    announceShelf()
  }
  editor.events.on('opened', noteFile).on('saved', noteFile)
  return editor
}

/** One window for each level. A window that is empty, or shows an untouched example, is used again. */
function freeEditor(asker: EditorWindow): EditorWindow {
  const { copy } = asker
  const isFree = !copy || (copy.file.path === null && copy.snapshot.revision === 0 && !copy.isUnsaved)
  return isFree ? asker : createEditor()
}

export function showLevel(asker: EditorWindow, origin: Origin): EditorWindow {
  const editor = freeEditor(asker)
  editor.show(origin)
  editor.raise()
  return editor
}

function showRead(asker: EditorWindow, origin: FileReading): void {
  const editor = showLevel(asker, origin)
  for (const warning of origin.warnings) editor.notify('warning', warning)
}

async function openLarge(asker: EditorWindow, path: string): Promise<void> {
  await readLargeLevel(asker, path, async (reading, progress) => {
    if (editorHolding(path)) return
    const editor = freeEditor(asker)
    await editor.sendGridsAhead(reading.level, progress)
    if (!editor.window.isDestroyed() && !editorHolding(path)) showRead(editor, reading)
  })
}

/** Opens a level, another editor's map, a playtest, or one of a project's levels. */
export async function openFile(asker: EditorWindow, path: string): Promise<void> {
  if (isProjectFile(path)) return openFile(asker, levelToOpenFor(path) ?? (await addLevel(path)))
  const holder = editorHolding(path)
  if (holder) return holder.raise()
  if (isFolder(path)) return asker.offerImport(path)
  try {
    if (isLargeLevel(path)) return await openLarge(asker, path)
    const bytes = readBytes(path)
    if (isPlaytest(path, bytes)) return showPlaytest(asker, path, bytes)
    if (needsImport(path, bytes)) return asker.offerImport(path)
    showRead(asker, readOrigin(path, bytes, openProjectFinder(path)))
  } catch (error) {
    if (!isProjectFault(describeError(error))) throw error
    const located = await locateProject(asker, path, error)
    if (located && !editorHolding(path)) showRead(asker, located)
  }
}

/** A project lives on the disk, so the user gets a copy of their own. */
async function openExampleProject(asker: EditorWindow, name: string): Promise<void> {
  const parent = await pickFolder(asker.window, folderFor(), t('dialog.copyExample', { name }))
  if (!parent) return
  const folder = await copyFolderInto(parent, join(EXAMPLES_FOLDER, name))
  await openFile(asker, join(folder, name + PROJECT_EXTENSION))
}

/** An example opens untitled, so that the installed copy stays as it is. */
export async function openExample(asker: EditorWindow, name: string): Promise<void> {
  if (name === EXAMPLE_PROJECT) return openExampleProject(asker, name)
  const origin = readOrigin(join(EXAMPLES_FOLDER, name + LEVEL_EXTENSION))
  showLevel(asker, {
    ...origin,
    level: withNamesIn(language(), origin.level),
    path: null,
    fingerprint: null,
    sourceName: undefined,
  })
}
