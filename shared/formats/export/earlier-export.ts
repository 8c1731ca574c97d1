import type { ExportTarget } from './target-list'

/** The names of all the files that an export may write, whatever its level holds. */
export function possibleFileNames(target: ExportTarget, fileName: string): string[] {
  const stem = fileName.replace(/\.[^.]*$/, '')
  return target === 'tiled' ? [fileName, `${stem}.tiles.png`, `${stem}.costs.png`] : [fileName]
}

/** Tiled sorts the keys when it saves, so an export on which someone has since worked there no longer counts. */
export const isPicketExport = (text: string): boolean =>
  /^\{\s*"format":\s*"picket-/.test(text) ||
  (/^\{\s*"type":\s*"map",\s*"version"/.test(text) && text.includes('"originX"') && text.includes('.tiles.png"'))
