import { PLAYTEST_ENDING } from '@shared/model/file/playtest-file'
import { InputError } from '@shared/text/input-error'
import { basename } from 'node:path'
import { openPlaytest } from '../files/open-playtest'
import type { EditorWindow } from './editor-window'
import { editors } from './open-windows'

/** Hands a playtest to the window that has a level of the name that it was recorded in, or else to the one that asked. */
export function showPlaytest(asker: EditorWindow, path: string, bytes: Uint8Array): void {
  const file = openPlaytest(path, bytes)
  const editor = [asker, ...editors].find(({ copy }) => copy?.snapshot.level.settings.name === file.level) ?? asker
  if (!editor.copy) throw new InputError('playtest.noLevel', { level: file.level })
  const name = basename(path)
    .replace(PLAYTEST_ENDING, '')
    .replace(/\.json$/i, '')
  editor.whenReady(() => void editor.page?.addPlaytest(name, file))
  editor.raise()
}
