import type { Level } from '@shared/model/level'
import { translate } from '@shared/text/translate'
import { openLevel } from '../files/open-level'
import { isProjectFile, levelFilesOf } from '../files/project-files'
import type { Message } from '@shared/text/message'

export interface JsonOption {
  json?: boolean
}

/** With `--json`, standard output is one JSON value; without it, text for people. */
export function report(options: JsonOption, value: unknown, describe: () => string): void {
  process.stdout.write(`${options.json ? JSON.stringify(value) : describe()}\n`)
}

export const inSentences = (sentences: Message[]): string => sentences.map((each) => translate(each)).join(' ')

/** A project stands for its levels. */
export const levelsAmong = (files: string[]): string[] =>
  files.flatMap((file) => (isProjectFile(file) ? levelFilesOf(file) : file))

export function loadLevel(file: string): Level {
  const { level, warnings } = openLevel(file)
  for (const warning of warnings) console.error(`${file}: ${translate(warning)}`)
  return level
}

/** Shows a share from 0 to 1 on a terminal, and clears the line at 1. Elsewhere it is silent. */
export function progressBar(label: string): (share: number) => void {
  let shown = -1
  return (share) => {
    const percent = Math.floor(share * 100)
    if (!process.stderr.isTTY || percent === shown) return
    shown = percent
    process.stderr.write(`\r\x1b[K${share < 1 ? `${label} ${percent} %` : ''}`)
  }
}
