import type { MessageKey, Params } from '@shared/text/message'
import { app, dialog, type BrowserWindow } from 'electron'
import { dirname } from 'node:path'
import { settings, t } from './profile'

export interface FileKind {
  name: MessageKey
  extensions: string[]
}

// GTK matches an extension in one case only.
const filtersFor = ({ name, extensions }: FileKind): Electron.FileFilter[] => [
  { name: t(name), extensions: [...extensions, ...extensions.map((extension) => extension.toUpperCase())] },
  { name: t('dialog.allFiles'), extensions: ['*'] },
]

const lastFolder = (): string | undefined => settings.values.recent.map((path) => dirname(path))[0]

/** Where to suggest writing a file that belongs with this level. */
export const folderFor = (levelPath?: string | null): string =>
  levelPath ? dirname(levelPath) : (lastFolder() ?? app.getPath('documents'))

async function pick(window: BrowserWindow, options: Electron.OpenDialogOptions): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { defaultPath: lastFolder(), ...options })
  return canceled ? [] : filePaths
}

export const pickFile = async (window: BrowserWindow, kind: FileKind): Promise<string | null> =>
  (await pick(window, { filters: filtersFor(kind), properties: ['openFile'] }))[0] ?? null

export const pickFiles = (window: BrowserWindow, kind: FileKind): Promise<string[]> =>
  pick(window, { filters: filtersFor(kind), properties: ['openFile', 'multiSelections'] })

export const pickFolder = async (window: BrowserWindow, defaultPath: string, title?: string): Promise<string | null> =>
  (await pick(window, { defaultPath, title, message: title, properties: ['openDirectory', 'createDirectory'] }))[0] ??
  null

export async function pickDestination(
  window: BrowserWindow,
  kind: FileKind,
  defaultPath: string,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath,
    filters: filtersFor(kind),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  return canceled || !filePath ? null : filePath
}

/** Escape gives the last answer. Enter gives the first, unless that is risky. */
export async function ask<Answer extends MessageKey>(
  window: BrowserWindow,
  question: { title: MessageKey; detail: MessageKey; params: Params; isRisky?: boolean },
  answers: Answer[],
): Promise<Answer> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: 'Picket',
    message: t(question.title, question.params),
    detail: t(question.detail, question.params),
    buttons: answers.map((answer) => t(answer)),
    defaultId: question.isRisky ? answers.length - 1 : 0,
    cancelId: answers.length - 1,
    noLink: true,
  })
  return answers[response]
}
