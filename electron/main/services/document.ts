import { IMPORT_EXTENSIONS } from '@shared/formats/import/formats'
import { withNamesIn } from '@shared/model/default-names'
import { newLevel } from '@shared/model/new-level'
import { settingsSchema } from '@shared/model/schema'
import { InputError } from '@shared/text/input-error'
import type { DocumentApi } from '@shared/protocol/app'
import { levelViewSchema } from '@shared/protocol/preferences'
import { revisionSchema, sizeSchema, snapshotSchema } from '@shared/protocol/shapes'
import { extname } from 'node:path'
import { z } from 'zod'
import { isNetworkPath } from '../../files/attachments'
import { readBytes } from '../../files/disk'
import { openLevel } from '../../files/open-level'
import { pickFile, type FileKind } from '../dialogs'
import { announceShelf, editorHolding, shelf } from '../open-windows'
import { openExample, openFile, showLevel } from '../opening'
import { showPlaytest } from '../playtests'
import { language, recovery, t } from '../profile'
import { currentProject, openProjectFinder, projectOf } from '../projects/membership'
import { save, saveAs } from '../saving'
import { noArgs, type Service } from '../service'

const LEVELS: FileKind = { name: 'dialog.levelsAndMaps', extensions: [...new Set(['json', ...IMPORT_EXTENSIONS])] }
const IMAGES: FileKind = { name: 'dialog.images', extensions: ['png', 'jpg', 'jpeg', 'webp', 'gif', 'bmp'] }
const oneText = z.tuple([z.string()])

/** A window may name only what it was offered. */
function offered(choice: string, choices: string[]): string {
  if (!choices.includes(choice)) throw new InputError('notice.notOffered', { name: choice })
  return choice
}

const offeredRecovery = (id: string): string =>
  offered(
    id,
    shelf().recoveries.map((entry) => entry.id),
  )

export const service: Service<DocumentApi> = {
  revise: { args: z.tuple([revisionSchema]), run: (editor, revision) => editor.revise(revision) },
  resync: { args: z.tuple([snapshotSchema]), run: (editor, snapshot) => editor.resync(snapshot) },
  setView: { args: z.tuple([levelViewSchema]), run: (editor, view) => editor.updateLevelSettings({ view }) },
  create: {
    args: z.tuple([sizeSchema, settingsSchema.pick({ name: true, cellSize: true, origin: true })]),
    run: (editor, size, { name, cellSize, origin }) => {
      const level = withNamesIn(language(), newLevel(size, { name, cellSize, origin }))
      showLevel(editor, { level, name: name || t('level.untitled'), path: null, fingerprint: null, isUnsaved: false })
    },
  },
  open: {
    args: noArgs,
    run: async (editor) => {
      const path = await pickFile(editor.window, LEVELS)
      if (path) await openFile(editor, path)
    },
  },
  openPlaytest: {
    args: noArgs,
    run: async (editor) => {
      const path = await pickFile(editor.window, { name: 'dialog.playtests', extensions: ['json'] })
      if (path) showPlaytest(editor, path, readBytes(path))
    },
  },
  openRecent: { args: oneText, run: (editor, path) => openFile(editor, offered(path, shelf().recent)) },
  openExample: { args: oneText, run: (editor, name) => openExample(editor, offered(name, shelf().examples)) },
  restore: {
    args: oneText,
    run: (editor, id) => {
      const origin = { ...recovery.read(offeredRecovery(id), currentProject), isUnsaved: true, recoveryId: id }
      const holder = origin.path ? editorHolding(origin.path) : undefined
      if (!holder) return void showLevel(editor, origin)
      if (!holder.copy?.isUnsaved) return holder.show(origin)
      // Two windows must not share a file, so work on one that is being edited comes back untitled.
      projectOf(holder)?.edit(holder, origin.sharedEdits ?? [])
      showLevel(editor, { ...origin, path: null, fingerprint: null })
    },
  },
  discard: { args: oneText, run: (_editor, id) => recovery.remove(offeredRecovery(id)).then(announceShelf) },
  save: { args: noArgs, run: async (editor) => void (await save(editor)) },
  saveAs: { args: noArgs, run: async (editor) => void (await saveAs(editor)) },
  pickLevel: {
    args: noArgs,
    run: async (editor) => {
      const path = await pickFile(editor.window, { name: 'dialog.levels', extensions: ['json'] })
      return path
        ? { ...openLevel(path, readBytes(path), openProjectFinder(path)).level, grids: new Map(), project: null }
        : null
    },
  },
  pickImage: {
    args: noArgs,
    run: async (editor) => {
      const path = await pickFile(editor.window, IMAGES)
      if (path) editor.copy?.permitted.add(path)
      return path
    },
  },
  readImage: {
    args: oneText,
    run: (editor, path) => {
      const isImage = IMAGES.extensions.includes(extname(path).slice(1).toLowerCase())
      if (!isImage || isNetworkPath(path)) throw new InputError('notice.notImage', { name: path })
      return readBytes(offered(path, [...(editor.copy?.permitted ?? [])]))
    },
  },
}
