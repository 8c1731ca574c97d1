import { unwatchFile, watchFile, type Stats } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { EditorWindow } from './editor-window'

const POLL_MS = 500
/** Editors and git write a map and its tilesets one after the other. */
const SETTLE_MS = 200
const MOST_WATCHED = 100

const stoppers = new WeakMap<EditorWindow, () => void>()

/** Tells the window when the source of its level changes on disk, or a file that the source needs. */
export function watchSource(editor: EditorWindow, path: string, neighbours: string[]): void {
  stoppers.get(editor)?.()
  if (editor.window.isDestroyed()) return
  const paths = [path, ...neighbours.slice(0, MOST_WATCHED).map((each) => resolve(dirname(path), each))]
  let timer: NodeJS.Timeout | undefined
  const onChange = (now: Stats, before: Stats): void => {
    // A file that is gone has nothing to offer until it is back.
    if (now.mtimeMs === 0 || (now.mtimeMs === before.mtimeMs && now.size === before.size)) return
    clearTimeout(timer)
    timer = setTimeout(() => void editor.page?.sourceChanged(), SETTLE_MS)
  }
  const stop = (): void => {
    clearTimeout(timer)
    for (const each of paths) unwatchFile(each, onChange)
    editor.events.off('opened', stop)
    editor.window.off('closed', stop)
    stoppers.delete(editor)
  }
  for (const each of paths) watchFile(each, { interval: POLL_MS }, onChange)
  editor.events.on('opened', stop)
  editor.window.on('closed', stop)
  stoppers.set(editor, stop)
}
