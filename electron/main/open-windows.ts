import { ENCOUNTERS, EXAMPLE_PROJECT, type Shelf } from '@shared/protocol/app'
import { app } from 'electron'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { realPathOf } from '../files/replace-file'
import { levelNameOf } from '../files/working-copy'
import type { EditorWindow } from './editor-window'
import { recovery, settings } from './profile'

export const editors = new Set<EditorWindow>()
export const EXAMPLES_FOLDER = join(app.getAppPath(), 'examples')

/** A file may go by several names: through a link, or in another case. */
export const editorHolding = (path: string): EditorWindow | undefined =>
  [...editors].find(({ copy }) => copy?.file.path && realPathOf(copy.file.path) === realPathOf(path))

const levelsIn = (folder: string): string[] =>
  readdirSync(join(EXAMPLES_FOLDER, folder))
    .filter((file) => file.endsWith('.json'))
    .map((file) => folder + levelNameOf(file))

/** What there is to open. */
export function shelf(): Shelf {
  const inUse = new Set([...editors].map((editor) => editor.copy?.id))
  return {
    examples: [...levelsIn(''), EXAMPLE_PROJECT, ...levelsIn(ENCOUNTERS)],
    recent: settings.values.recent.filter((path) => existsSync(path)),
    recoveries: recovery.list().filter(({ id }) => !inUse.has(id)),
  }
}

export function announceShelf(): void {
  const current = shelf()
  for (const editor of editors) void editor.page?.shelfChanged(current)
}
