import { existsSync } from 'node:fs'

export const fileNameFor = (name: string): string => name.replace(/[\\/:*?"<>|]/g, '-').replace(/^\.+/, '') || 'level'

/** A path to suggest: `stem` and `suffix`, with a number between them where that is taken. */
export function freePath(stem: string, suffix: string, isTaken: (path: string) => boolean = existsSync): string {
  for (let number = 1; ; number++) {
    const path = `${stem}${number === 1 ? '' : `-${number}`}${suffix}`
    if (!isTaken(path)) return path
  }
}
